/**
 * Pinning a buffer and locking its header ({@code bufmgr.c}).
 *
 * <ul>
 *   <li>P1. At rest the refcount equals the number of backends that pin the buffer, and the header
 *       is unlocked.
 *   <li>P2. Usage stays within 0 to 5, and a pin through a ring lifts it no higher than 1.
 *   <li>P3. No flag update is lost, and the header lock publishes the plain fields.
 *   <li>P4. A pinned buffer's tag does not change.
 *   <li>P5. A cleanup lock is granted only to the sole pinner, who wakes once the others leave.
 *   <li>P6. In {@code merged-lock} an exclusive holder excludes everyone, and a share-exclusive one
 *       excludes its own kind. Plain writes reach later holders, and every holder has a pin.
 *   <li>P7. Its waiters wake once the lock is free. At rest it has no holds, waiters or flags.
 * </ul>
 *
 * <p>Only a backend's first pin and last unpin touch shared state.
 *
 * <p>Departures from PostgreSQL:
 *
 * <ul>
 *   <li>{@code spinlock} keeps its counts and flags in the same packed word as the others, so that
 *       only the locking differs.
 *   <li>Private pin counts are one for each buffer, as in 9.4. A repeated pin reads the {@code
 *       VALID} flag, where PostgreSQL assumes it.
 *   <li>The cleanup waiter is signalled through its semaphore.
 *   <li>{@code merged-lock} has 32 bits where version 19 has 64, because an {@code int[]} has no
 *       wider atomics. Pins and sharers get 9 bits each instead of 18, which limits it to 511
 *       backends, and the two exclusive modes share one bit. Read its state through the header
 *       lock, which hides those bits.
 *   <li>{@code merged-lock} sets {@code HAS_WAITERS} in the CAS that unlocks the header. There are
 *       no hint bits, so only writing a page out takes share-exclusive mode.
 *   <li>The pin thread's {@code backoff.patch} could not be found, so {@code cas-retry-backoff} is
 *       a guess at it.
 * </ul>
 */
@NullMarked
package org.lockbench.pin;

import org.jspecify.annotations.NullMarked;
