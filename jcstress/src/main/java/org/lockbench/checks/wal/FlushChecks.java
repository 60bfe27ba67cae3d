package org.lockbench.checks.wal;

import static org.lockbench.wal.FlushSubject.FLUSH;
import static org.lockbench.wal.WalSubject.WAL;

import java.util.List;
import java.util.Map;
import org.lockbench.checks.Check;
import org.lockbench.checks.SeededBug;
import org.lockbench.checks.Suite;
import org.lockbench.checks.SuiteDefinition;

/** The suite of the {@code flush} subject. */
public final class FlushChecks implements SuiteDefinition {
  @Override
  public Suite suite() {
    return new Suite(
        FLUSH,
        List.of(
            Check.stress("two-commits", "F1, F2, F3, F4", FlushStress.TwoCommits.class),
            Check.stress("beside-inserter", "F1, F3, F4, W4", FlushStress.BesideInserter.class),
            Check.stress("three-commits", "F1, F2, F3, F4", FlushStress.ThreeCommits.class),
            Check.soak(
                "quick-syncs",
                4,
                Map.of(
                    "syncCost", "100", "commitDelay", "1", "commitSiblings", "1", "walPages", "2")),
            Check.model("commits", "F1, F2, F3, F4, W5, B2", FlushModels.Commits::new)
                .across(WAL)
                .schedules(100),
            Check.model("full-ring", "F1, F3, F4, W3, W4", FlushModels.FullRing::new)
                .schedules(200),
            Check.model("mixed-queue", "F1, F2, F4, F5, L3, L4", FlushModels.MixedQueue::new)
                .schedules(200)),
        List.of(
            new SeededBug("locker-behind-stranded", "acquire-or-wait", "mixed-queue")
                .real("fixed by 82d4b262")
                .edit(
                    "lwlock/WaitQueue.java", "else if (!wokeReader) {", "else if (last == NONE) {"),
            new SeededBug("waking-taken-for-flushed", "acquire-or-wait", "commits")
                .edit(
                    "wal/AcquireOrWaitFlush.java",
                    "} while (!writer.lockOrWait(backend));",
                    "} while (false); if (!writer.lockOrWait(backend)) { return; }"),
            new SeededBug("until-free-clears-release-ok", "acquire-or-wait", "mixed-queue")
                .edit(
                    "lwlock/AtomicLWLock.java",
                    "WaitQueue.hasLocker(backend, woken)",
                    "woken != NONE"),
            new SeededBug("insert-lock-awaited", "write-lock", "commits")
                .edit(
                    "wal/SingleLockWal.java",
                    "if (!insertLock.tryAcquire(backend, EXCLUSIVE)) { return finished; }",
                    "insertLock.acquire(backend, EXCLUSIVE);")));
  }
}
