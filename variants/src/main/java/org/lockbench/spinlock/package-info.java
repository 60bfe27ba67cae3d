/**
 * PostgreSQL's spinlock ({@code s_lock.c}), the classic locks of the literature, and the JDK's
 * mutexes.
 *
 * <ul>
 *   <li>S1. There is one holder at a time.
 *   <li>S2. A holder's plain writes reach the next holder.
 *   <li>S3. PostgreSQL's waiter gives up with "stuck spinlock" after exactly 1,000 sleeps.
 *   <li>S4. A ticket or queue lock serves its waiters in the order in which they came.
 *   <li>S5. Each critical section runs once, and its caller gets its result, whoever runs it.
 * </ul>
 *
 * <p>A classic lock that spins for ever in its paper does so here. The queue locks keep a node for
 * each backend, so they are not re-entrant, and must be made after the backends. The futex's queue
 * is ours, not the kernel's. Flat combining scans a fixed array of requests instead of a list.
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
