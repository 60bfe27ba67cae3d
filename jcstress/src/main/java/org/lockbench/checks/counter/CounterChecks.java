package org.lockbench.checks.counter;

import static org.lockbench.counter.CounterSubject.COUNTER;
import static org.lockbench.spinlock.SpinlockSubject.SPINLOCK;

import java.util.List;
import java.util.Map;
import org.lockbench.checks.Check;
import org.lockbench.checks.SeededBug;
import org.lockbench.checks.Suite;
import org.lockbench.checks.SuiteDefinition;

/** The suite of the {@code counter} subject. */
public final class CounterChecks implements SuiteDefinition {
  private static final String CELL = "counter/Cell.java";
  private static final String STRIPED = "counter/StripedCounter.java";

  @Override
  public Suite suite() {
    return new Suite(
        COUNTER,
        List.of(
            Check.stress("increments", "N1, N2", CounterStress.Increments.class),
            Check.stress("rising-sums", "N2", CounterStress.RisingSums.class),
            Check.model("collisions", "N1, N2", Collisions::new).schedules(200),
            Check.model("every-lock", "N1, N2", Collisions::new)
                .schedules(100)
                .across(SPINLOCK)
                .only("locked"),
            Check.linearizable("atomic", "N1, N2", AtomicCount.class, AtomicCount.Sequential.class)
                .schedules(200),
            Check.soak("mixed", 4, Map.of("readPercent", "20", "thinkTime", "0"))),
        List.of(
            // First, so that every run shows that a loser does move to another cell.
            new SeededBug("sum-skips-other-stripes", "striped", "collisions")
                .edit(STRIPED, "Cell.sum(cells)", "cells[0].count()"),
            new SeededBug("moves-without-retrying", "striped", "collisions")
                .edit(STRIPED, "while (!tryIncrement(", "if (!tryIncrement("),
            new SeededBug("add-is-not-atomic", "fetch-add", "collisions")
                .edit(CELL, "getAndAdd(COUNT, 1);", "incrementAlone();"),
            new SeededBug("lost-cas-taken-for-won", "cas-loop", "collisions")
                .edit("counter/CasLoopCounter.java", "found == expected", "found <= expected + 1"),
            new SeededBug("backends-share-a-cell", "per-backend", "collisions")
                .edit("counter/PerBackendCounter.java", "backend.slot()", "backend.slot() / 2"),
            new SeededBug("increment-skips-lock", "locked", "collisions")
                .edit(
                    "counter/LockedCounter.java",
                    "mutex.withLock(backend, increment);",
                    "increment.run(backend);"),
            // The count is right at rest, so only a check of the sums can see this one.
            new SeededBug("count-overshoots", "fetch-add", "atomic")
                .edit(CELL, "getAndAdd(COUNT, 1);", "getAndAdd(COUNT, 3); getAndAdd(COUNT, -2);")));
  }
}
