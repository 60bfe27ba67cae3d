/**
 * PostgreSQL's lightweight lock ({@code lwlock.c}) in three generations, and the JDK's rivals.
 *
 * <p>Newcomers ignore the queue and a woken waiter competes again, so the order is not FIFO and
 * writers can starve.
 *
 * <ul>
 *   <li>L1. A writer excludes everyone, and its plain writes reach later holders. Readers overlap.
 *   <li>L2. A blocked locker wakes once the lock is free.
 *   <li>L3. At rest there are no holds, the queue is empty and unlocked, and {@code releaseOK} is
 *       set.
 * </ul>
 */
@NullMarked
package org.lockbench.lwlock;

import org.jspecify.annotations.NullMarked;
