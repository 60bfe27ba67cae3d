package org.lockbench.checks.fastpath;

import static org.lockbench.fastpath.FastpathSubject.FASTPATH;

import java.util.List;
import java.util.Map;
import org.lockbench.checks.Check;
import org.lockbench.checks.SeededBug;
import org.lockbench.checks.Suite;
import org.lockbench.checks.SuiteDefinition;

/** The suite of the {@code fastpath} subject. */
public final class FastpathChecks implements SuiteDefinition {
  private static final String ALL = "R1, R2, R3, R4, R5, R6, B2";
  private static final String SLOTS = "fastpath/SlotLocks.java";
  private static final String RAISE = "strongCounts.add(backend, own.hash(entry), 1);";
  private static final String SCAN =
      "boolean transferred = transfer(backend, own.hash(entry), own.tag(entry));";
  private static final String READ = "boolean granted = strongCounts.isZero(own.hash(entry));";

  @Override
  public Suite suite() {
    return new Suite(
        FASTPATH,
        List.of(
            Check.stress("weak-against-strong", ALL, FastpathStress.WeakAgainstStrong.class),
            Check.stress(
                "release-against-transfer", ALL, FastpathStress.ReleaseAgainstTransfer.class),
            Check.stress("two-strong", ALL, FastpathStress.TwoStrong.class),
            Check.stress("two-strong-one-weak", ALL, FastpathStress.TwoStrongOneWeak.class),
            Check.soak(
                "overflowing",
                4,
                Map.of("relations", "40", "maxLocks", "32", "strongPerMillion", "100000")),
            Check.script("conflicts", "R1, R2, R3, R5, R6", FastpathScripts::conflicts),
            Check.script("second-try", "R2", FastpathScripts::secondTry),
            Check.script("overflow", "R1, R2, R4, R6", FastpathScripts::overflow),
            Check.script("xids", "R2, R5", FastpathScripts::xids),
            Check.script("full-table", "R2, R5, B1", FastpathScripts::fullTable),
            Check.model("arrivals", ALL, FastpathModels.Arrivals::new).schedules(100),
            Check.model("transfer", ALL, FastpathModels.Transfer::new).schedules(100),
            Check.model("sharers", ALL, FastpathModels.TwoStrong::new).schedules(100),
            Check.model("queue", ALL, FastpathModels.Queue::new).schedules(50)),
        List.of(
            new SeededBug("abandoned-request-keeps-count", "slots-16", "conflicts")
                .real("fixed by 53c5b869")
                .edit(SLOTS, "outcome != Outcome.GRANTED", "outcome == Outcome.TABLE_FULL"),
            // Recovery is the strong locker that does not wait.
            new SeededBug("recovery-skips-count", "slots-16", "conflicts")
                .real("fixed by 07ab1383")
                .edit(
                    SLOTS,
                    "return isStrong(own, entry) ?",
                    "return wait && isStrong(own, entry) ?"),
            new SeededBug("stale-proclock-followed", "slots-16", "second-try")
                .real("fixed by 7db285af")
                .edit(SLOTS, "own.setProclock(entry, NONE);", ""),
            new SeededBug("failed-transfer-keeps-lock", "slots-16", "full-table")
                .real("fixed by 8b151558")
                .edit(SLOTS, "proc.unlock(backend); return false;", "return false;"),
            new SeededBug("count-read-before-lock", "slots-16", "arrivals")
                .edit(SLOTS, "proc.lock(backend); " + READ, READ + " proc.lock(backend);"),
            new SeededBug("count-raised-after-scan", "slot-groups", "arrivals")
                .edit(SLOTS, RAISE + " " + SCAN, SCAN + " " + RAISE),
            new SeededBug("count-read-unordered", "slots-16", "arrivals")
                .edit("fastpath/StrongCounts.java", "getAcquire(", "getOpaque("),
            new SeededBug("transferred-slot-kept", "slot-groups", "transfer")
                .edit(SLOTS, "proc.slots.clear(relation);", ""),
            new SeededBug("waiter-overtaken-in-queue", "shared-table", "queue")
                .edit("fastpath/LockWaiters.java", "modesAhead |= mode.bit();", "")));
  }
}
