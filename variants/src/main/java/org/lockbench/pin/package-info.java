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
 *   <li>{@code fetch-add} has version 19's unpin, without its 64-bit word that absorbs the content
 *       lock.
 *   <li>The pin thread's {@code backoff.patch} could not be found, so {@code cas-retry-backoff} is
 *       a guess at it.
 * </ul>
 */
@NullMarked
package org.lockbench.pin;

import org.jspecify.annotations.NullMarked;
