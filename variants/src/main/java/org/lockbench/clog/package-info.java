/**
 * The commit log: two bits for each xid, paged through an SLRU ({@code clog.c}, {@code slru.c}).
 *
 * <ul>
 *   <li>C1. A status moves only from in progress to final, perhaps through sub-committed. Once a
 *       write has returned every read yields it, across evictions too.
 *   <li>C2. Xids that share a word never disturb one another.
 *   <li>C3. No subxid reads committed before its top-level xid does.
 *   <li>C4. A page occupies at most one buffer, in its own bank.
 *   <li>C5. At rest no I/O is in progress, the newest page is in a buffer, and a clean buffer
 *       equals its page on disk.
 *   <li>C6. A read shares the control lock, and a commit takes it once for its own page and twice
 *       for each other. Whoever needs a buffer that is in I/O sleeps until that ends.
 * </ul>
 *
 * <p>A commit marks its subxids sub-committed, then commits the top xid, and then the subxids (C3).
 * A newcomer whose page differs from that of a group's head writes alone. That comparison can race,
 * so a group may still span pages and banks, and its leader fetches each member's page anew.
 *
 * <p>Departures from PostgreSQL:
 *
 * <ul>
 *   <li>{@code granular-locking} and {@code no-content-lock} were never committed. Their lock
 *       modes, their fall-back to the exclusive lock on a miss, and the 32-bit width of the CAS
 *       could not be confirmed.
 *   <li>Statuses are updated by the word, not the byte, and each buffer's dirty flag takes a word.
 *   <li>There is no WAL, and so no WAL position for asynchronous commits.
 *   <li>The disk is memory. It holds about 67 million xids beyond {@code lookBack}, and if one
 *       thread is off the CPU for that many, the others wait for it.
 *   <li>Xids do not wrap round. Each iteration starts afresh on a committed history of {@code
 *       lookBack} xids, and the log is truncated behind that distance.
 * </ul>
 */
@NullMarked
package org.lockbench.clog;

import org.jspecify.annotations.NullMarked;
