/** The checks of the {@code pin} and {@code descriptor} subjects, which only work together. */
@NullMarked
package org.lockbench.checks.pin;

import org.jspecify.annotations.NullMarked;
