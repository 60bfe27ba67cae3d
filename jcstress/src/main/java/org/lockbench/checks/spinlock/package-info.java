/** The checks of the {@code spinlock} subject. */
@NullMarked
package org.lockbench.checks.spinlock;

import org.jspecify.annotations.NullMarked;
