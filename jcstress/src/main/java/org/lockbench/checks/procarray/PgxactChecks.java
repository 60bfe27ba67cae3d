package org.lockbench.checks.procarray;

import static org.lockbench.procarray.PgxactSubject.PGXACT;

import java.util.List;
import org.lockbench.checks.Check;
import org.lockbench.checks.SeededBug;
import org.lockbench.checks.Suite;
import org.lockbench.checks.SuiteDefinition;

/** The suite of the {@code pgxact} subject. {@link ProcarrayChecks} adds the other ending. */
public final class PgxactChecks implements SuiteDefinition {
  private static final String ARRAY = "procarray/PgxactArray.java";
  private static final String DENSE = "procarray/DensePgxact.java";

  @Override
  public Suite suite() {
    return new Suite(
        PGXACT,
        List.of(
            Check.stress("new-xids", "X1, X3", SnapshotStress.Assignment.class),
            Check.stress("end", "X4, X5, X7", SnapshotStress.End.class),
            Check.stress("reused-subxid-slot", "X3", SnapshotStress.Savepoint.class),
            Check.stress("ends-in-order", "X4, X7", SnapshotStress.EndsInOrder.class),
            Check.stress("transitive", "X4, X7", SnapshotStress.CommitOrder.class),
            Check.model("commit-order", "X2, X3, X4, B2", SnapshotModels.CommitOrder::new)
                .schedules(120),
            Check.model("assignment", "X1, X2, X3", SnapshotModels.Assignment::new).schedules(100),
            Check.model("savepoint", "X3", SnapshotModels.Savepoint::new).schedules(200),
            Check.model("horizon", "X3, X5, X6", SnapshotModels.Horizon::new).schedules(150),
            Check.model("reconnect", "X3, X6", SnapshotModels.Reconnect::new).schedules(120),
            Check.model("two-reconnects", "X3, X6", SnapshotModels.TwoReconnects::new)
                .only("packed", "dense")
                .schedules(60),
            Check.linearizable(
                    "running-set", "X1, X3, X4", RunningSet.class, RunningSet.Sequential.class)
                .schedules(80)),
        List.of(
            new SeededBug("rollback-not-counted", "dense", "horizon")
                .real("version 14 development")
                .edit(
                    DENSE,
                    "subxidCount() - 1); variables.countCompletion();",
                    "subxidCount() - 1);"),
            // PostgreSQL forgot this at PREPARE, which is not modelled.
            new SeededBug("end-not-counted", "dense", "running-set")
                .edit(
                    DENSE,
                    "setSubxidCount(proc, 0); } variables.countCompletion();",
                    "setSubxidCount(proc, 0); }"),
            new SeededBug("reuse-without-xmin", "dense", "horizon")
                .edit(
                    DENSE,
                    "scan(own.offset(), snapshot); }",
                    "scan(own.offset(), snapshot); } else { return; }"),
            new SeededBug("shift-without-xidgenlock", "dense", "reconnect")
                .edit(
                    "procarray/ProcArray.java",
                    "xidGenLock.acquire(backend, EXCLUSIVE); if (connected)",
                    "if (connected)")
                .edit(
                    "procarray/ProcArray.java",
                    "xidGenLock.release(backend, EXCLUSIVE); procArrayLock.release(",
                    "procArrayLock.release("),
            new SeededBug("subxid-count-before-subxid", "packed", "savepoint")
                .edit(
                    ARRAY,
                    "caches[slot].set(count, subxid); entries.setSubxidCount(slot, count + 1);",
                    "entries.setSubxidCount(slot, count + 1); caches[slot].set(count, subxid);"),
            new SeededBug("horizon-ignores-xmins", "padded", "horizon")
                .edit(
                    ARRAY,
                    "lower(lower(oldest, entries.xid(other)), entries.xmin(other))",
                    "lower(oldest, entries.xid(other))"),
            new SeededBug("scan-after-unlock", "padded", "end")
                .edit(
                    "procarray/ProcArray.java",
                    "pgxact.takeSnapshot(backend.slot(), snapshot); procArrayLock.release(backend, SHARED);",
                    "procArrayLock.release(backend, SHARED); pgxact.takeSnapshot(backend.slot(), snapshot);")));
  }
}
