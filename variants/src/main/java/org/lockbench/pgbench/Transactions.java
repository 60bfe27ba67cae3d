package org.lockbench.pgbench;

import static org.lockbench.clog.XidStatus.COMMITTED;
import static org.lockbench.procarray.Xids.FIRST_NORMAL;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Tally;
import org.lockbench.clog.Clog;
import org.lockbench.clog.ClogSettings;
import org.lockbench.clog.XidStatus;
import org.lockbench.clog.internal.StatusHistory;
import org.lockbench.lwlock.LWLock;
import org.lockbench.procarray.Pgxact;
import org.lockbench.procarray.ProcArray;
import org.lockbench.procarray.ProcArraySettings;
import org.lockbench.procarray.RunningXids;
import org.lockbench.procarray.Snapshot;
import org.lockbench.procarray.XidEnding;
import org.lockbench.procarray.internal.SnapshotProbes;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.sinval.InvalidationQueue;
import org.lockbench.sinval.Messages;
import org.lockbench.sinval.SinvalSettings;

/**
 * What {@code xact.c} does with ProcArray, the CLOG and the invalidation queue, for workloads that
 * run whole transactions. Every transaction commits, and none changes the schema.
 */
final class Transactions implements InvalidationQueue.Receiver {

  /** One variant of each subject. */
  record Variants(
      Pgxact.Factory pgxact,
      XidEnding.Factory procarray,
      Clog.Factory clog,
      InvalidationQueue.Factory sinval,
      LWLock.Factory lwlock) {}

  private final ProcArray procArray;
  private final RunningXids running;
  private final Clog clog;
  private final InvalidationQueue invalidations;
  private final int lookBack;
  private final Tally assignedXids;
  private final Tally wrongStatuses;
  private final Tally strayMessages;
  private long earlierXids;

  /**
   * Builds the structures, ready for a first iteration.
   *
   * @param lookBack how far {@link #readStatus} reaches
   * @param missCost work units for each CLOG page read or written
   */
  Transactions(
      SharedMemory memory,
      Variants variants,
      ProcArraySettings settings,
      int clogBuffers,
      int lookBack,
      int missCost) {
    this.lookBack = lookBack;
    LWLock.Factory lwlocks = variants.lwlock();
    procArray = new ProcArray(memory, settings, variants.pgxact(), variants.procarray(), lwlocks);
    running = procArray.running();
    ClogSettings clogSettings = ClogSettings.of(clogBuffers, lookBack, missCost);
    clog = variants.clog().create(memory, clogSettings, lwlocks, running);
    invalidations =
        variants.sinval().create(memory, SinvalSettings.of(settings.backends()), lwlocks);
    assignedXids = new Tally(settings.backends());
    wrongStatuses = new Tally(settings.backends());
    strayMessages = new Tally(settings.backends());
    beginIteration();
  }

  /** Starts xids afresh, on a full look-back of committed history. Call at rest. */
  void beginIteration() {
    procArray.reset(firstXid());
    clog.reset(firstXid());
    earlierXids = assignedXids.sum();
  }

  /** {@code AcceptInvalidationMessages}. */
  void pollInvalidations(Backend backend) {
    invalidations.poll(backend, this);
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

  int assignXid(Backend backend) {
    return afterAssigning(backend, procArray.assignXid(backend, clog));
  }

  /** Needs an xid. */
  int assignSubxid(Backend backend) {
    return afterAssigning(backend, procArray.assignSubxid(backend, clog));
  }

  /** Whoever opens a page stands in for vacuum, and truncates what no lookup can reach. */
  private int afterAssigning(Backend backend, int xid) {
    assignedXids.add(backend, 1);
    if (xid % ClogSettings.XIDS_PER_PAGE == 0) {
      clog.truncate(backend, procArray.oldestXmin(backend) - lookBack);
    }
    return xid;
  }

  /** Looks up a random xid that had finished before {@code snapshot}, which is still in use. */
  XidStatus readStatus(Backend backend, Snapshot snapshot) {
    XidStatus status = clog.status(backend, snapshot.xmin() - 1 - backend.nextInt(lookBack));
    if (status != COMMITTED) {
      wrongStatuses.add(backend, 1);
    }
    return status;
  }

  /** The CLOG first: whoever finds the xid finished must also find its status. */
  void commit(Backend backend) {
    if (procArray.hasXid(backend)) {
      int slot = backend.slot();
      clog.setStatus(backend, running.xid(slot), running.subxids(slot), COMMITTED);
    }
    procArray.endTransaction(backend);
  }

  /** Call at rest, with every transaction committed. */
  void check() {
    procArray.checkAtRest();
    clog.checkAtRest();
    invalidations.checkAtRest();
    requireEqual("X1", "nextXid", procArray.nextXid(), firstXid() + assignedXids() - earlierXids);
    requireEqual("C1", "the number of finished xids not found committed", wrongStatuses.sum(), 0);
    requireEqual("I1", "the number of deliveries that nobody sent", strayMessages.sum(), 0);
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

  @Override
  public void invalidate(Backend backend, Messages batch) {
    strayMessages.add(backend, batch.count());
  }

  @Override
  public void reset(Backend backend) {
    strayMessages.add(backend, 1);
  }
}
