package org.lockbench.procarray;

import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.procarray.PgxactSubject.PGXACT;
import static org.lockbench.procarray.ProcarraySubject.PROCARRAY;
import static org.lockbench.procarray.Xids.FIRST_NORMAL;
import static org.lockbench.procarray.Xids.INVALID;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.PrivateInts;
import org.lockbench.backend.Tally;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Workload;
import org.lockbench.procarray.internal.SnapshotProbes;
import org.lockbench.workload.internal.DrawsXids;

/**
 * A transaction as ProcArray sees it: a snapshot for each statement, perhaps an xid, and an end.
 */
final class SnapshotWorkload implements Workload, DrawsXids {
  private static final Setting<Integer> WRITE_PERCENT =
      Setting.percent("writePercent", 100, "Share of transactions that take an xid");
  private static final Setting<Integer> SNAPSHOTS =
      Setting.integer("snapshots", 1, 0, 1000, "Snapshots in each transaction");
  private static final Setting<Integer> STATEMENT_TIME =
      Setting.workUnits("statementTime", 10, "Work units while each snapshot is in use");
  private static final Setting<Integer> IDLE_BACKENDS =
      Setting.integer(
          "idleBackends", 0, 0, 100_000, "Further connections, which every scan must pass");
  private static final Setting<Integer> PRUNE_PERCENT =
      Setting.percent("prunePercent", 0, "Share of statements that ask if a dead row can go");
  private static final Setting<Integer> STRIDE =
      Setting.integer(
          "stride", 128, 12, 4096, "Bytes from one PGXACT to the next, where they are padded");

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

  /**
   * {@code pgxact} and {@code procarray} differ in their defaults, and take each other's variant.
   */
  static List<Setting<?>> settings(
      int writePercent, int snapshots, Setting<String> partner, String lwlock) {
    return List.of(
        WRITE_PERCENT.withDefault(writePercent),
        SNAPSHOTS.withDefault(snapshots),
        STATEMENT_TIME,
        IDLE_BACKENDS,
        PRUNE_PERCENT,
        STRIDE,
        partner,
        Setting.variantOf(LWLOCK, lwlock));
  }

  SnapshotWorkload(Setup setup) {
    backends = setup.backends();
    writePercent = setup.get(WRITE_PERCENT);
    snapshots = setup.get(SNAPSHOTS);
    statementTime = setup.get(STATEMENT_TIME);
    prunePercent = setup.get(PRUNE_PERCENT);
    ProcArraySettings settings =
        new ProcArraySettings(
            setup.threads(),
            setup.get(IDLE_BACKENDS),
            ProcArraySettings.MAX_CACHED_SUBXIDS,
            setup.get(STRIDE));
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
      SnapshotProbes.snapshotIsCurrent(procArray, backends.get(0));
    }
    if (writePercent > 0) {
      xidOrigin += SnapshotProbes.xidsAreAdvertised(procArray, backends, snapshots > 0);
    }
  }

  @Override
  public OptionalLong xidsLeft() {
    return writePercent == 0
        ? OptionalLong.empty()
        : OptionalLong.of(Integer.MAX_VALUE - procArray.nextXid());
  }
}
