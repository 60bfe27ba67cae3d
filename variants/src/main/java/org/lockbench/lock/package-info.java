/**
 * The shared tables of the heavyweight lock manager ({@code lock.c}), for locks that never
 * conflict. They are the load of the {@code freelist} subject. The {@code fastpath} package has the
 * whole manager.
 *
 * <ul>
 *   <li>K1. At rest there is a PROCLOCK for exactly the locks that each backend holds.
 *   <li>K2. At rest a LOCK exists only while it has PROCLOCKs, and counts them.
 * </ul>
 */
@NullMarked
package org.lockbench.lock;

import org.jspecify.annotations.NullMarked;
