/** The checks of the {@code readmostly} subject. */
@NullMarked
package org.lockbench.checks.readmostly;

import org.jspecify.annotations.NullMarked;
