/**
 * Running transactions and snapshots of them ({@code procarray.c}, {@code varsup.c}).
 *
 * <p>{@link org.lockbench.procarray.ProcArray} holds the locks and the protocol. The subject {@code
 * pgxact} decides where backends advertise their xids, and {@code procarray} how they end them.
 *
 * <ul>
 *   <li>X1. Xids are unique. {@code latestCompletedXid} never falls, and stays below {@code
 *       nextXid}.
 *   <li>X2. In a snapshot, xmin is at most every listed xid, and each of those is below xmax.
 *   <li>X3. Its owner's xids aside, a snapshot judges an xid finished if its end returned before
 *       the snapshot began, and running if its end began after the snapshot returned.
 *   <li>X4. No xid ends while a snapshot is being built. So the finished sets of two snapshots are
 *       nested, and whoever sees a commit also sees the commits that it saw.
 *   <li>X5. No horizon exceeds the xmin of a live or later snapshot.
 *   <li>X6. A reused snapshot equals a fresh one, and dense entries equal their copies in PGPROC.
 *   <li>X7. At rest, between transactions, nobody advertises an xid, a subxid or an xmin, and every
 *       assigned xid has completed.
 * </ul>
 *
 * <p>An xid is assigned and advertised under XidGenLock. A snapshot scans under ProcArrayLock,
 * shared, and advertises its xmin before the release, even if it is reused. A backend drops its
 * xmin with no lock. Connecting and disconnecting take both locks, since they move {@code dense}'s
 * entries.
 *
 * <p>{@code dense} snapshots compute no horizon. A backend that wants to prune a recent row scans
 * for one, at most once for each xmin that it sees.
 *
 * <p>Departures from PostgreSQL:
 *
 * <ul>
 *   <li>The padded variants are reconstructions, because the width that each version of the patch
 *       used could not be confirmed. 128 is PostgreSQL's {@code PG_CACHE_LINE_SIZE}.
 *   <li>{@code batched} is 0e141c0f with its corrections, 4aec4989 and e5b7451e. The mistakes that
 *       they corrected are among the seeded bugs.
 *   <li>The group's fields have a line of their own, apart from the rest of PGPROC.
 *   <li>There is no recovery, two-phase commit or vacuum. Scans still load the vacuum flag.
 *   <li>A transaction holds at most 64 subxids, so no snapshot overflows.
 *   <li>Xids do not wrap round. They start afresh in each iteration.
 *   <li>PGXACT's four one-byte fields share one word, and {@code dense}'s flags and subxid counts
 *       take a word each.
 * </ul>
 */
@NullMarked
package org.lockbench.procarray;

import org.jspecify.annotations.NullMarked;
