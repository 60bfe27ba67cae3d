/** The checks of the {@code pgxact} and {@code procarray} subjects, which share one structure. */
@NullMarked
package org.lockbench.checks.procarray;

import org.jspecify.annotations.NullMarked;
