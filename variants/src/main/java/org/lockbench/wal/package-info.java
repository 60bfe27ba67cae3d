/**
 * The write-ahead log ({@code xlog.c}): the subjects {@code wal}, which inserts records into a ring
 * of pages, and {@code flush}, which makes them durable.
 *
 * <ul>
 *   <li>W1. Records tile the log, and each points to its predecessor.
 *   <li>W2. Each record reaches the disk once, intact and in its backend's order.
 *   <li>W3. Everything below the result of a wait for insertions is copied. With several insertion
 *       locks, results never fall.
 *   <li>W4. No page is recycled before it is written.
 *   <li>W5. Flushed &le; written &le; finished &le; reserved.
 *   <li>F1. When a flush returns, its record is durable.
 *   <li>F2. The Flush position never falls, and never passes what was synced.
 *   <li>F3. Writes never overlap, and each begins where the last one ended.
 *   <li>F4. Every waiter wakes.
 *   <li>F5. A committer whose record another has flushed does not sync.
 * </ul>
 *
 * <p>Locks are taken in this order: an insertion lock, WALBufMappingLock or WALWriteLock, a
 * spinlock. So wait for insertions before taking WALWriteLock, which an inserter may need.
 *
 * <p>Departures from PostgreSQL:
 *
 * <ul>
 *   <li>A position that is read without a lock keeps only 32 bits: see {@code Positions}.
 *   <li>Pages have no headers, and a record's header has 24 bytes in every release.
 *   <li>A checksum costs what a CPU's CRC instruction takes, although releases before 9.5 used a
 *       slower table.
 *   <li>There is no WAL writer, checkpoint or full-page image. Backends write every page.
 *   <li>Writes and syncs cost work units, so they keep a CPU busy where a real sync would sleep.
 *   <li>The fields that {@code info_lck} guards share its line.
 *   <li>An acquiring load stands for the full barrier after the unlocked read of {@code xlblocks}.
 * </ul>
 */
@NullMarked
package org.lockbench.wal;

import org.jspecify.annotations.NullMarked;
