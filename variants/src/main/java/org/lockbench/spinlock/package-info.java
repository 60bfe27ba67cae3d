/**
 * PostgreSQL's spinlock ({@code s_lock.c}) and the JDK's mutexes.
 *
 * <ul>
 *   <li>S1. There is one holder at a time.
 *   <li>S2. A holder's plain writes reach the next holder.
 *   <li>S3. A waiter gives up with "stuck spinlock" after exactly 1,000 sleeps.
 * </ul>
 *
 * <p>Departures from PostgreSQL:
 *
 * <ul>
 *   <li>The cell has four bytes, as on POWER and Arm. On x86 PostgreSQL uses one.
 *   <li>Backends live as long as a benchmark, so they share no estimate of {@code spins_per_delay}.
 * </ul>
 */
@NullMarked
package org.lockbench.spinlock;

import org.jspecify.annotations.NullMarked;
