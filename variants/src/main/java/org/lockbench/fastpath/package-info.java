/**
 * Relation locks ({@code lock.c}): the shared table, and the fast path that keeps weak locks out of
 * it.
 *
 * <p>A weak locker reads the strong count under its own {@code backendLock}. A strong locker raises
 * the count and then passes through every {@code backendLock}. So either the weak locker sees the
 * count, or the strong one sees its slot. A {@code backendLock} is taken before a partition lock.
 *
 * <ul>
 *   <li>R1. Conflicting holds never overlap, and a holder's plain writes reach later holders.
 *   <li>R2. At rest each hold is in a slot or in the table, never both, and nothing else is there.
 *   <li>R3. While a strong lock is held, no used slot names its relation.
 *   <li>R4. A backend's private count of used slots never underestimates.
 *   <li>R5. At rest each strong count equals the strong holds that it covers, and a LOCK's counts
 *       and masks equal its holds.
 *   <li>R6. A waiter is granted its lock once no holder and no waiter ahead of it conflicts, and no
 *       conflicting newcomer overtakes it.
 * </ul>
 *
 * <p>Departures from PostgreSQL:
 *
 * <ul>
 *   <li>There is no deadlock detector, and a waiter never jumps the queue. Callers must lock in one
 *       order, and must not add a mode to a relation for which another backend may be waiting.
 *   <li>A LOCK keeps no list of its PROCLOCKs, which only the detector and reports would read. That
 *       spares the table a few stores.
 *   <li>A tag is a kind and one number. There is one database, and there are no session locks.
 *   <li>The tables cannot grow, and a backend's private entries last until its transaction ends.
 *   <li>Nobody waits for a virtual xid, so that lock never moves to the table.
 *   <li>{@code backendLock} lies inside PGPROC in every variant, where 9.2 kept it in the main
 *       array. A waiter sleeps on its semaphore, where later versions use a latch.
 * </ul>
 */
@NullMarked
package org.lockbench.fastpath;

import org.jspecify.annotations.NullMarked;
