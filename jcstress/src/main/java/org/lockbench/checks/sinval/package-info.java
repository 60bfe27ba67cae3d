/** The checks of the {@code sinval} subject. */
@NullMarked
package org.lockbench.checks.sinval;

import org.jspecify.annotations.NullMarked;
