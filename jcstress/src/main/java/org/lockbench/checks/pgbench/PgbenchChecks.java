package org.lockbench.checks.pgbench;

import static org.lockbench.pgbench.PgbenchSubject.PGBENCH;

import java.util.List;
import org.lockbench.checks.Check;
import org.lockbench.checks.SeededBug;
import org.lockbench.checks.Suite;
import org.lockbench.checks.SuiteDefinition;

/** The suite of the {@code pgbench} subject. Each structure's races are its own suite's job. */
public final class PgbenchChecks implements SuiteDefinition {
  private static final int THREADS = 6;

  @Override
  public Suite suite() {
    return new Suite(
        PGBENCH,
        List.of(
            Check.stress("two-transfers", "T1", TwoTransfers.class),
            Check.model("three-transactions", "T1", ThreeTransactions::new).schedules(5),
            Check.soak("select-only", THREADS, TinyDatabase.evicting("select-only")),
            Check.soak("tpcb", THREADS, TinyDatabase.evicting("tpcb")),
            Check.soak("savepoints", THREADS, TinyDatabase.evicting("savepoints"))),
        List.of(
            new SeededBug("update-not-dirtied", "pg17", "tpcb")
                .edit("pgbench/TablePages.java", "pool.markDirty(backend, buffer);", ""),
            new SeededBug("balance-changed-unlocked", "pg9.4", "three-transactions")
                .edit(
                    "pgbench/Heap.java",
                    "pages.addToBalance(backend, buffer, row, delta);",
                    """
                      pages.unlock(backend, buffer, EXCLUSIVE);
                      pages.addToBalance(backend, buffer, row, delta);
                      pages.lock(backend, buffer, EXCLUSIVE);
                      """)));
  }
}
