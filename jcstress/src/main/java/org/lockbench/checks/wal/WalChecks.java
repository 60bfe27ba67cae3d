package org.lockbench.checks.wal;

import static org.lockbench.wal.WalSubject.WAL;

import java.util.List;
import java.util.Map;
import org.lockbench.checks.Check;
import org.lockbench.checks.SeededBug;
import org.lockbench.checks.Suite;
import org.lockbench.checks.SuiteDefinition;

/** The suite of the {@code wal} subject. */
public final class WalChecks implements SuiteDefinition {
  private static final String INSERT_LOCKS = "wal/InsertLocksWal.java";
  private static final String PUBLISH = "insertLocks.publish(backend, at);";

  @Override
  public Suite suite() {
    return new Suite(
        WAL,
        List.of(
            Check.stress("recycling", "W1, W2, W4, W5", WalStress.Recycling.class),
            Check.stress("two-waits", "W2, W3, W5", WalStress.Finished.class),
            Check.stress("three-inserters", "W1, W2, W4, W5", WalStress.ThreeInserters.class),
            Check.soak(
                "small-ring", 4, Map.of("walPages", "2", "insertLocks", "2", "writeCost", "0")),
            Check.model("laps", "W1, W2, W4, W5, B2", WalModels.Laps::new).schedules(200),
            Check.model("finished", "W1, W2, W3, W5", WalModels.Finished::new).schedules(200),
            Check.model("remembered", "W3", WalModels.Remembered::new)
                .only("atomic-progress")
                .schedules(200),
            Check.model("rising", "W3, W4", WalModels.Rising::new)
                .only("insert-locks", "atomic-progress")
                .schedules(200)),
        List.of(
            new SeededBug("reserved-before-locking", "insert-locks", "finished")
                .edit(INSERT_LOCKS, "insertLocks.acquire(backend);", "")
                .edit(
                    INSERT_LOCKS,
                    "record.finishChecksum();",
                    "insertLocks.acquire(backend); record.finishChecksum();"),
            new SeededBug("page-start-published", "insert-locks", "rising")
                .real("fixed by 358cde32")
                .edit(INSERT_LOCKS, PUBLISH, "insertLocks.publish(backend, page);"),
            new SeededBug("progress-not-published", "insert-locks", "laps")
                .edit(INSERT_LOCKS, PUBLISH, ""),
            new SeededBug("waits-holding-mapping-lock", "insert-locks", "laps")
                .edit(
                    INSERT_LOCKS,
                    "mappingLock.release(backend, EXCLUSIVE); awaitInserted(backend, oldPageEnd);",
                    "awaitInserted(backend, oldPageEnd); mappingLock.release(backend, EXCLUSIVE);"),
            new SeededBug("unwritten-page-recycled", "single-lock", "laps")
                .edit("wal/SingleLockWal.java", "writer.writeOut(backend, oldPageEnd);", "")));
  }
}
