/** The checks of the {@code wal} and {@code flush} subjects. */
@NullMarked
package org.lockbench.checks.wal;

import org.jspecify.annotations.NullMarked;
