/**
 * The ring through which backends invalidate one another's caches ({@code sinvaladt.c}).
 *
 * <ul>
 *   <li>I1. Each backend receives every message once and in order, except that a reset replaces a
 *       gap.
 *   <li>I2. A poll that begins after a send has returned delivers that message or a reset.
 *   <li>I3. The backlog fits the ring, and the cursor of each backend that has not been reset lies
 *       between {@code minMsgNum} and {@code maxMsgNum}.
 *   <li>I4. At rest, unread messages or a pending reset imply {@code hasMessages}.
 *   <li>I5. A cleanup signals the furthest backend that is over half a ring behind and has no
 *       signal yet. That backend passes the signal on once it has caught up.
 *   <li>I6. With {@code hasMessages}, a poll that has nothing to read takes no lock.
 * </ul>
 *
 * <p>A sender never waits for a slow reader: when the ring fills, a cleanup resets the backends
 * that are in the way. The workload allows a backend one reset for every quarter of a ring that was
 * sent (O1).
 *
 * <p>Departures from PostgreSQL:
 *
 * <ul>
 *   <li>Every backend is registered from the start, and none leaves.
 *   <li>The catch-up signal is a flag that the backend reads at its next poll. It wakes nobody.
 *   <li>There are no caches to rebuild, so a reset costs less than reading the messages that it
 *       replaces.
 * </ul>
 */
@NullMarked
package org.lockbench.sinval;

import org.jspecify.annotations.NullMarked;
