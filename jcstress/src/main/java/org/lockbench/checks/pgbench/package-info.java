/** Checks of whole transactions: the structures must also work together. */
@NullMarked
package org.lockbench.checks.pgbench;

import org.jspecify.annotations.NullMarked;
