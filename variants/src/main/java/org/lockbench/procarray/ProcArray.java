package org.lockbench.procarray;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LockMode.SHARED;
import static org.lockbench.procarray.Xids.FIRST_NORMAL;
import static org.lockbench.procarray.Xids.INVALID;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.Arrays;
import org.lockbench.backend.Backend;
import org.lockbench.backend.PrivateInts;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.SharedMemory;

/**
 * The running transactions. All backends start connected. A transaction begins by itself, takes
 * snapshots and xids in any order, and finishes with {@link #endTransaction}.
 */
public final class ProcArray {
  // What a backend knows without looking at shared memory.
  private static final int LATEST_XID = 0;
  private static final int DISCONNECTED = 1;

  private final int maxSubxids;
  private final LWLock xidGenLock;
  private final LWLock procArrayLock;
  private final TransamVariables variables;
  private final Pgxact pgxact;
  private final XidEnding ending;
  private final PrivateInts[] locals;
  private final Snapshot[] snapshots;

  public ProcArray(
      SharedMemory memory,
      ProcArraySettings settings,
      Pgxact.Factory pgxacts,
      XidEnding.Factory endings,
      LWLock.Factory lwlocks) {
    maxSubxids = settings.maxSubxids();
    xidGenLock = lwlocks.allocate(memory, "XidGenLock");
    procArrayLock = lwlocks.allocate(memory, "ProcArrayLock");
    variables = new TransamVariables(memory);
    variables.reset(FIRST_NORMAL);
    pgxact = pgxacts.create(memory, settings, variables);
    for (int slot = 0; slot < settings.slots(); slot++) {
      pgxact.add(slot);
    }
    locals = new PrivateInts[settings.backends()];
    Arrays.setAll(locals, slot -> new PrivateInts(2));
    snapshots = new Snapshot[settings.backends()];
    Arrays.setAll(snapshots, slot -> new Snapshot(settings));
    ending = endings.create(memory, settings.backends(), procArrayLock, this::clear);
  }

  /** {@code GetNewTransactionId}, for a transaction that has no xid yet. */
  public int assignXid(Backend backend, XidLog log) {
    requireConnected(backend);
    requireState(!hasXid(backend), "the transaction already has an xid");
    return assign(backend, log, /* subtransaction= */ false);
  }

  /** {@code GetNewTransactionId}, for a savepoint in a transaction that has an xid. */
  public int assignSubxid(Backend backend, XidLog log) {
    requireState(hasXid(backend), "a transaction needs an xid before it can have a subxid");
    if (pgxact.subxids(backend.slot()).count() == maxSubxids) {
      throw new IllegalStateException("a transaction can hold at most " + maxSubxids + " subxids");
    }
    return assign(backend, log, /* subtransaction= */ true);
  }

  private int assign(Backend backend, XidLog log, boolean subtransaction) {
    xidGenLock.acquire(backend, EXCLUSIVE);
    try {
      int xid = variables.nextXid();
      requireState(
          xid < Integer.MAX_VALUE, "one iteration used up all 2^31 xids: make iterations shorter");
      log.extend(backend, xid);
      variables.setNextXid(xid + 1);
      // Before the release, or a later xid could end first and this one look finished (X3).
      if (subtransaction) {
        pgxact.publishSubxid(backend.slot(), xid);
      } else {
        pgxact.publishXid(backend.slot(), xid);
      }
      locals[backend.slot()].set(LATEST_XID, xid);
      return xid;
    } finally {
      xidGenLock.release(backend, EXCLUSIVE);
    }
  }

  /** {@code GetSnapshotData}. It returns the same object to a backend every time. */
  public Snapshot takeSnapshot(Backend backend) {
    requireConnected(backend);
    Snapshot snapshot = snapshots[backend.slot()];
    procArrayLock.acquire(backend, SHARED);
    pgxact.takeSnapshot(backend.slot(), snapshot);
    procArrayLock.release(backend, SHARED);
    return snapshot;
  }

  /** {@code SnapshotResetXmin}: the backend no longer needs any snapshot that it took. */
  public void dropSnapshot(Backend backend) {
    pgxact.resetXmin(backend.slot());
  }

  /** {@code GetOldestXmin}: an exact horizon (X5). */
  public int oldestXmin(Backend backend) {
    procArrayLock.acquire(backend, SHARED);
    int oldest = pgxact.oldestXmin(variables.latestCompletedXid() + 1);
    procArrayLock.release(backend, SHARED);
    return oldest;
  }

  /**
   * Whether a backend that has a snapshot may prune a row deleted by {@code xid}. Where snapshots
   * compute no horizon, a doubtful case costs a scan, at most once for each xmin.
   */
  public boolean isRemovable(Backend backend, int xid) {
    Snapshot snapshot = snapshots[backend.slot()];
    if (xid >= snapshot.horizon() && xid < snapshot.xmin() && snapshot.horizonIsStale()) {
      snapshot.setHorizon(oldestXmin(backend));
    }
    return xid < snapshot.horizon();
  }

  /** {@code XidCacheRemoveRunningXids}: ends the newest subxid, whose savepoint rolled back. */
  public void abortSubxid(Backend backend) {
    int subxid = newestSubxid(backend);
    procArrayLock.acquire(backend, EXCLUSIVE);
    pgxact.removeSubxid(backend.slot());
    variables.raiseLatestCompletedXid(subxid);
    procArrayLock.release(backend, EXCLUSIVE);
  }

  /** The subxid that {@link #abortSubxid} would end. */
  public int newestSubxid(Backend backend) {
    Xids subxids = pgxact.subxids(backend.slot());
    requireState(subxids.count() > 0, "the transaction has no subxid to roll back");
    return subxids.get(subxids.count() - 1);
  }

  /** {@code ProcArrayEndTransaction} and the clean-up after it, for commit and abort alike. */
  public void endTransaction(Backend backend) {
    PrivateInts local = locals[backend.slot()];
    if (hasXid(backend)) {
      ending.end(backend, local.get(LATEST_XID));
      local.set(LATEST_XID, INVALID);
    } else {
      pgxact.endWithoutXid(backend.slot());
    }
    pgxact.afterEnd(backend.slot());
  }

  private void clear(int slot, int latestXid) {
    pgxact.endWithXid(slot);
    variables.raiseLatestCompletedXid(latestXid);
  }

  /** {@code ProcArrayRemove}, for a backend whose transaction has no xid. */
  public void disconnect(Backend backend) {
    requireConnected(backend);
    requireState(!hasXid(backend), "end the transaction before disconnecting");
    dropSnapshot(backend);
    setConnected(backend, false);
  }

  /** {@code ProcArrayAdd}. */
  public void connect(Backend backend) {
    requireState(!isConnected(backend), "the backend is already connected");
    setConnected(backend, true);
  }

  private void setConnected(Backend backend, boolean connected) {
    procArrayLock.acquire(backend, EXCLUSIVE);
    // Dense entries are about to move, and an xid is published under this lock alone (X6).
    xidGenLock.acquire(backend, EXCLUSIVE);
    if (connected) {
      pgxact.add(backend.slot());
    } else {
      pgxact.remove(backend.slot());
    }
    xidGenLock.release(backend, EXCLUSIVE);
    procArrayLock.release(backend, EXCLUSIVE);
    locals[backend.slot()].set(DISCONNECTED, connected ? 0 : 1);
  }

  /** Whether the backend's transaction has an xid. It touches no shared memory. */
  public boolean hasXid(Backend backend) {
    return locals[backend.slot()].get(LATEST_XID) != INVALID;
  }

  /** What the backends advertise, for the CLOG's group update. */
  public RunningXids running() {
    return pgxact;
  }

  /** The xid that will be assigned next. Call at rest. */
  public int nextXid() {
    return variables.nextXid();
  }

  /** Starts xids afresh, as if all below {@code nextXid} had ended. Call at rest. */
  public void reset(int nextXid) {
    if (nextXid < FIRST_NORMAL) {
      throw new IllegalArgumentException("xids start at " + FIRST_NORMAL + ", not " + nextXid);
    }
    variables.reset(nextXid);
    for (Snapshot snapshot : snapshots) {
      snapshot.forget();
    }
  }

  /** Checks X6, X7, the locks and the group, once every transaction has ended. */
  public void checkAtRest() {
    xidGenLock.checkAtRest();
    procArrayLock.checkAtRest();
    ending.checkAtRest();
    pgxact.checkAtRest();
    requireEqual("X7", "latestCompletedXid", variables.latestCompletedXid(), nextXid() - 1);
  }

  private boolean isConnected(Backend backend) {
    return locals[backend.slot()].get(DISCONNECTED) == 0;
  }

  private void requireConnected(Backend backend) {
    requireState(isConnected(backend), "the backend is not connected");
  }

  private static void requireState(boolean holds, String problem) {
    if (!holds) {
      throw new IllegalStateException(problem);
    }
  }
}
