package org.lockbench.workload;

import static org.lockbench.catalog.LockSubjects.LWLOCK;
import static org.lockbench.catalog.TransactionSubjects.PGXACT;
import static org.lockbench.catalog.TransactionSubjects.PROCARRAY;
import static org.lockbench.procarray.Xids.FIRST_NORMAL;
import static org.lockbench.procarray.Xids.INVALID;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.Event;
import org.lockbench.backend.PrivateInts;
import org.lockbench.procarray.ProcArray;
import org.lockbench.procarray.ProcArraySettings;
import org.lockbench.procarray.Snapshot;
import org.lockbench.procarray.XidLog;

/**
 * A transaction as ProcArray sees it: a snapshot for each statement, perhaps an xid, and an end.
 */
final class SnapshotWorkload implements Workload {
  private static final Parameter STATEMENT_TIME =
      new Parameter("statementTime", "10", "Work units while each snapshot is in use");
  private static final Parameter IDLE_BACKENDS =
      new Parameter("idleBackends", "0", "Further connections, which every scan must pass");
  private static final Parameter PRUNE_PERCENT =
      new Parameter("prunePercent", "0", "Share of statements that ask if a dead row can go");
  private static final Parameter STRIDE =
      new Parameter("stride", "128", "Bytes from one PGXACT to the next, where they are padded");

  /** Mostly pgbench's select-only transaction, with enough writers that snapshots change. */
  static final WorkloadType PGXACT_TYPE =
      new WorkloadType(
          PGXACT,
          parameters(
              "10",
              "2",
              Parameter.variantOf(PROCARRAY, "batched"),
              Parameter.variantOf(LWLOCK, "atomic-queue-bit")),
          List.of(Event.GROUPS, Event.GROUP_MEMBERS),
          SnapshotWorkload::new);

  /** Like pgbench's TPC-B transaction. */
  static final WorkloadType PROCARRAY_TYPE =
      new WorkloadType(
          PROCARRAY,
          parameters(
              "100",
              "10",
              Parameter.variantOf(PGXACT, "packed"),
              Parameter.variantOf(LWLOCK, "atomic")),
          List.of(Event.GROUPS, Event.GROUP_MEMBERS),
          SnapshotWorkload::new);

  // What each backend remembers, to hold against its next snapshot.
  private static final int LAST_ENDED_XID = 0;
  private static final int LAST_XMIN = 1;

  private final Backends backends;
  private final ProcArray procArray;
  private final int writePercent;
  private final int snapshots;
  private final int statementTime;
  private final int prunePercent;
  private final PrivateInts[] memories;
  private final Tally readers;
  private final Tally writers;
  private final Tally staleSnapshots;
  private final Tally skippedEnds;

  /** What {@code nextXid} would be had no transaction ever written. */
  private long xidOrigin = FIRST_NORMAL;

  private static Parameter writePercent(String defaultValue) {
    return new Parameter("writePercent", defaultValue, "Share of transactions that take an xid");
  }

  private static Parameter snapshots(String defaultValue) {
    return new Parameter("snapshots", defaultValue, "Snapshots in each transaction");
  }

  private static List<Parameter> parameters(
      String writePercent, String snapshots, Parameter partner, Parameter lwlock) {
    return List.of(
        writePercent(writePercent),
        snapshots(snapshots),
        STATEMENT_TIME,
        IDLE_BACKENDS,
        PRUNE_PERCENT,
        STRIDE,
        partner,
        lwlock);
  }

  private SnapshotWorkload(Setup setup) {
    backends = setup.backends();
    // The setup looks parameters up by name, and already has this subject's defaults.
    writePercent = setup.percent(writePercent(""));
    snapshots = setup.integer(snapshots(""), 0, 1000);
    statementTime = setup.workUnits(STATEMENT_TIME);
    prunePercent = setup.percent(PRUNE_PERCENT);
    ProcArraySettings settings =
        new ProcArraySettings(
            setup.threads(),
            setup.integer(IDLE_BACKENDS, 0, 100_000),
            ProcArraySettings.MAX_CACHED_SUBXIDS,
            setup.integer(STRIDE, 12, 4096));
    procArray =
        new ProcArray(
            setup.memory(),
            settings,
            setup.variant(PGXACT),
            setup.variant(PROCARRAY),
            setup.variant(LWLOCK));
    memories = new PrivateInts[setup.threads()];
    Arrays.setAll(memories, slot -> new PrivateInts(2));
    readers = new Tally(setup.threads());
    writers = new Tally(setup.threads());
    skippedEnds = new Tally(setup.threads());
    staleSnapshots = new Tally(setup.threads());
  }

  @Override
  public void beginIteration() {
    procArray.reset(FIRST_NORMAL);
    xidOrigin = FIRST_NORMAL - writers.sum();
    for (PrivateInts memory : memories) {
      memory.set(LAST_ENDED_XID, INVALID);
      memory.set(LAST_XMIN, INVALID);
    }
  }

  @Override
  public int operate(Backend backend) {
    PrivateInts memory = memories[backend.slot()];
    int seen = snapshots > 0 ? runStatement(backend, memory) : 0;
    int xid = backend.chance(writePercent) ? procArray.assignXid(backend, XidLog.NO_LOG) : INVALID;
    for (int statement = 1; statement < snapshots; statement++) {
      seen += runStatement(backend, memory);
    }
    procArray.endTransaction(backend);
    if (xid == INVALID) {
      readers.add(backend, 1);
    } else {
      memory.set(LAST_ENDED_XID, xid);
      writers.add(backend, 1);
      // Otherwise the next snapshot shows this at no cost.
      if (snapshots == 0 && procArray.running().xid(backend.slot()) != INVALID) {
        skippedEnds.add(backend, 1);
      }
    }
    return seen;
  }

  /** Tests the visibility of one row: the last that this backend wrote. */
  private int runStatement(Backend backend, PrivateInts memory) {
    Snapshot snapshot = procArray.takeSnapshot(backend);
    int xmin = snapshot.xmin();
    if (snapshot.isRunning(memory.get(LAST_ENDED_XID)) || xmin < memory.get(LAST_XMIN)) {
      staleSnapshots.add(backend, 1);
    }
    memory.set(LAST_XMIN, xmin);
    boolean pruned = backend.chance(prunePercent) && procArray.isRemovable(backend, xmin - 1);
    backend.work(statementTime);
    procArray.dropSnapshot(backend);
    return pruned ? xmin : snapshot.xmax();
  }

  @Override
  public void check(long operations) {
    procArray.checkAtRest();
    requireEqual("X3", "the number of snapshots that missed an end", staleSnapshots.sum(), 0);
    requireEqual("X1", "nextXid", procArray.nextXid(), xidOrigin + writers.sum());
    requireEqual("O1", "the number of ends that left the xid running", skippedEnds.sum(), 0);
    requireEqual("O1", "the number of transactions", readers.sum() + writers.sum(), operations);
    // Only paths that operations take too, or the probes would change what the JIT compiles.
    if (snapshots > 0) {
      Probes.snapshotIsCurrent(procArray, backends.get(0));
    }
    if (writePercent > 0) {
      xidOrigin += Probes.xidsAreAdvertised(procArray, backends, snapshots > 0);
    }
  }

  @Override
  public OptionalLong xidsLeft() {
    return writePercent == 0
        ? OptionalLong.empty()
        : OptionalLong.of(Integer.MAX_VALUE - procArray.nextXid());
  }
}
