/**
 * The shared tables of the heavyweight lock manager ({@code lock.c}), for locks that never
 * conflict.
 *
 * <ul>
 *   <li>K1. At rest there is a PROCLOCK for exactly the locks that each backend holds.
 *   <li>K2. At rest a LOCK exists only while it has PROCLOCKs, and counts them.
 * </ul>
 */
@NullMarked
package org.lockbench.lock;

import org.jspecify.annotations.NullMarked;
