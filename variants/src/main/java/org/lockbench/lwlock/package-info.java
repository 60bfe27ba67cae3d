/**
 * PostgreSQL's lightweight lock ({@code lwlock.c}) in four generations, and its rivals.
 *
 * <p>Newcomers ignore the queue and a woken waiter competes again, so the order is not FIFO and
 * writers can starve. In {@code phase-fair} and {@code jdk-fair} a waiting writer holds new readers
 * back, so {@code phase-fair} can deadlock a backend that reads under the same lock twice.
 *
 * <ul>
 *   <li>L1. A writer excludes everyone, and its plain writes reach later holders. Readers overlap.
 *   <li>L2. A blocked locker wakes once the lock is free.
 *   <li>L3. At rest there are no holds, the queue is empty and unlocked, and {@code releaseOK} is
 *       set.
 *   <li>L4. {@code acquireOrWait} takes a free lock. Otherwise a release wakes it, and also
 *       whomever it would wake behind it.
 *   <li>L5. A wait for the variable ends once the holder changes it or leaves. It returns the
 *       present holder's value, and what was written before that value or release is visible.
 *   <li>L6. From 16, under the queue's lock, {@code lwWaiting} says "waiting" only while queued.
 * </ul>
 *
 * <p>A release wakes the leading waiters that only want to see the lock free. Behind them it wakes
 * one writer, or else readers: in 9.4 those ahead of the first writer, and later every reader in
 * the queue. A waiter sleeps on its backend's semaphore, which other waits share, so it posts again
 * any wake-up that was not meant for it (B2).
 *
 * <p>{@code reader-biased} has one mark for each backend, so a nested read gains nothing. Its
 * conditional exclusive acquire can fail while another backend is ending the bias. The JDK's locks
 * may share a line with their neighbours on the heap, and {@code jdk-stamped} leaves out optimistic
 * reads because they would be different work.
 *
 * <p>Departures from PostgreSQL:
 *
 * <ul>
 *   <li>All generations take 24 bytes and link their queue both ways, by backend slots, so that
 *       changing the lock moves nothing around it. The back link costs 9.4 one more store when it
 *       wakes a waiter that has another behind it.
 *   <li>A lock's variable has 32 bits, and {@code acquireOrWait} is always exclusive.
 * </ul>
 */
@NullMarked
package org.lockbench.lwlock;

import org.jspecify.annotations.NullMarked;
