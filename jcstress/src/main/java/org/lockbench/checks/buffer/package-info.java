/** The suites of the {@code mapping} and {@code sweep} subjects. */
@NullMarked
package org.lockbench.checks.buffer;

import org.jspecify.annotations.NullMarked;
