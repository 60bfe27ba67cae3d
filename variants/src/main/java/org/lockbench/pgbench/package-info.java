/** Whole transactions through every structure, with the variants that each release had. */
@NullMarked
package org.lockbench.pgbench;

import org.jspecify.annotations.NullMarked;
