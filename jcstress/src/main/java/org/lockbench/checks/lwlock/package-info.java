/** The checks of the {@code lwlock} subject. */
@NullMarked
package org.lockbench.checks.lwlock;

import org.jspecify.annotations.NullMarked;
