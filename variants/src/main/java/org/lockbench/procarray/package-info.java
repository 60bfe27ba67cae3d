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
 */
@NullMarked
package org.lockbench.procarray;

import org.jspecify.annotations.NullMarked;
