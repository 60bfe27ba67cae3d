package org.lockbench.pgbench;

import static org.lockbench.clog.XidStatus.COMMITTED;
import static org.lockbench.procarray.Xids.FIRST_NORMAL;
import static org.lockbench.procarray.Xids.INVALID;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.Arrays;
import org.lockbench.backend.Backend;
import org.lockbench.backend.PrivateInts;
import org.lockbench.backend.Tally;
import org.lockbench.clog.Clog;
import org.lockbench.clog.ClogSettings;
import org.lockbench.clog.internal.StatusHistory;
import org.lockbench.lwlock.LWLock;
import org.lockbench.procarray.Pgxact;
import org.lockbench.procarray.ProcArray;
import org.lockbench.procarray.ProcArraySettings;
import org.lockbench.procarray.RunningXids;
import org.lockbench.procarray.Snapshot;
import org.lockbench.procarray.XidEnding;
import org.lockbench.procarray.Xids;
import org.lockbench.procarray.internal.SnapshotProbes;
import org.lockbench.shmem.SharedMemory;

/**
 * What {@code xact.c} does with xids, snapshots, the CLOG and WAL. Every transaction commits, with
 * all its savepoints.
 */
final class Transactions {

  /** One variant of each subject. */
  record Variants(
      Pgxact.Factory pgxact,
      XidEnding.Factory procarray,
      Clog.Factory clog,
      LWLock.Factory lwlock) {}

  // What a backend keeps to itself.
  /** Of the innermost savepoint, or else of the transaction. */
  private static final int CURRENT_XID = 0;

  /** {@code cachedFetchXid}: the last that was looked up. */
  private static final int CACHED_XID = 1;

  private final ProcArray procArray;
  private final RunningXids running;
  private final Clog clog;
  private final Subtrans subtrans;
  private final MultiXacts multiXacts;
  private final TransactionLocks locks;
  private final Xlog xlog;
  private final int lookBack;
  private final PrivateInts[] locals;
  private final Tally assignedXids;
  private final Tally wrongStatuses;
  private long earlierXids;

  /**
   * Builds the structures, ready for a first iteration.
   *
   * @param lookBack how many finished xids the CLOG keeps
   */
  Transactions(
      SharedMemory memory,
      Variants variants,
      ProcArraySettings settings,
      ClogSettings clogSettings,
      int lookBack,
      TransactionLocks locks,
      Xlog xlog) {
    this.lookBack = lookBack;
    this.locks = locks;
    this.xlog = xlog;
    LWLock.Factory lwlocks = variants.lwlock();
    procArray = new ProcArray(memory, settings, variants.pgxact(), variants.procarray(), lwlocks);
    running = procArray.running();
    clog = variants.clog().create(memory, clogSettings, lwlocks, running);
    subtrans = new Subtrans(memory, lwlocks);
    multiXacts = new MultiXacts(memory, settings.backends(), lwlocks);
    locals = new PrivateInts[settings.backends()];
    Arrays.setAll(locals, slot -> new PrivateInts(2));
    assignedXids = new Tally(settings.backends());
    wrongStatuses = new Tally(settings.backends());
    beginIteration();
  }

  /** Starts xids afresh, on a full look-back of committed history. Call at rest. */
  void beginIteration() {
    procArray.reset(firstXid());
    clog.reset(firstXid());
    earlierXids = assignedXids.sum();
  }

  Snapshot takeSnapshot(Backend backend) {
    return procArray.takeSnapshot(backend);
  }

  void dropSnapshot(Backend backend) {
    procArray.dropSnapshot(backend);
  }

  boolean hasXid(Backend backend) {
    return procArray.hasXid(backend);
  }

  /** SAVEPOINT. The next write needs a subxid. */
  void savepoint(Backend backend) {
    locals[backend.slot()].set(CURRENT_XID, INVALID);
  }

  /** {@code GetCurrentTransactionId}. A savepoint's transaction must have written before it. */
  int currentXid(Backend backend) {
    PrivateInts local = locals[backend.slot()];
    if (local.get(CURRENT_XID) == INVALID) {
      local.set(CURRENT_XID, assignXid(backend));
    }
    return local.get(CURRENT_XID);
  }

  private int assignXid(Backend backend) {
    int xid;
    if (hasXid(backend)) {
      xid = procArray.assignSubxid(backend, clog);
      subtrans.setParent(backend, xid, running.xid(backend.slot()));
    } else {
      xid = procArray.assignXid(backend, clog);
    }
    assignedXids.add(backend, 1);
    locks.lockXid(backend, xid);
    // Whoever opens a page stands in for vacuum, and truncates what no lookup can reach.
    if (xid % ClogSettings.XIDS_PER_PAGE == 0) {
      clog.truncate(backend, procArray.oldestXmin(backend) - lookBack);
    }
    return xid;
  }

  void setOldestMember(Backend backend) {
    multiXacts.setOldestMember(backend);
  }

  /**
   * {@code TransactionIdDidCommit}, of one of the last {@code reach} xids that had finished before
   * {@code snapshot}, which is still in use. Returns that xid.
   */
  int lookUpEarlierXid(Backend backend, Snapshot snapshot, int reach) {
    int xid = snapshot.xmin() - 1 - backend.nextInt(Math.min(reach, lookBack));
    PrivateInts local = locals[backend.slot()];
    if (xid != local.get(CACHED_XID) && clog.status(backend, xid) != COMMITTED) {
      wrongStatuses.add(backend, 1);
    }
    local.set(CACHED_XID, xid);
    return xid;
  }

  boolean isRemovable(Backend backend, int xid) {
    return procArray.isRemovable(backend, xid);
  }

  /** WAL, CLOG, ProcArray: whoever finds the xid finished must also find its status. */
  void commit(Backend backend) {
    if (hasXid(backend)) {
      int slot = backend.slot();
      Xids subxids = running.subxids(slot);
      for (int index = subxids.count() - 1; index >= 0; index--) {
        locks.unlockXid(backend, subxids.get(index));
      }
      xlog.commit(backend);
      clog.setStatus(backend, running.xid(slot), subxids, COMMITTED);
      locals[slot].set(CURRENT_XID, INVALID);
    }
    procArray.endTransaction(backend);
    multiXacts.endTransaction(backend);
    locks.releaseAll(backend);
  }

  /** Call at rest, with every transaction committed. */
  void check() {
    procArray.checkAtRest();
    clog.checkAtRest();
    subtrans.checkAtRest();
    multiXacts.checkAtRest();
    locks.checkAtRest();
    xlog.checkAtRest();
    requireEqual("X1", "nextXid", procArray.nextXid(), firstXid() + assignedXids() - earlierXids);
    requireEqual("C1", "the number of finished xids not found committed", wrongStatuses.sum(), 0);
    clog.checkStatuses(firstXid(), procArray.nextXid(), xid -> COMMITTED);
  }

  /** Asks the variants what the transactions left behind (O1). Call at rest. */
  void probe(Backend backend) {
    SnapshotProbes.snapshotIsCurrent(procArray, backend);
    int nextXid = procArray.nextXid();
    int oldest = Math.max(firstXid(), nextXid - lookBack);
    StatusHistory.requireRecorded(clog, backend, oldest, nextXid, xid -> COMMITTED);
  }

  /** In all iterations, subxids included. Call at rest. */
  long assignedXids() {
    return assignedXids.sum();
  }

  /** Call at rest. */
  int xidsLeft() {
    return Integer.MAX_VALUE - procArray.nextXid();
  }

  private int firstXid() {
    return FIRST_NORMAL + lookBack;
  }
}
