package org.lockbench.checks.pgbench;

import static org.lockbench.pgbench.PgbenchSubject.PGBENCH;

import org.lockbench.backend.Backend;
import org.lockbench.checks.Model;
import org.lockbench.workload.Trial;

/** Three backends each run one TPC-B transaction. */
final class ThreeTransactions extends Model {
  private final Trial trial = trial(PGBENCH, TinyDatabase.cold("tpcb"));

  @Override
  protected void first(Backend backend) {
    trial.operate(backend.slot());
  }

  @Override
  protected void second(Backend backend) {
    first(backend);
  }

  @Override
  protected void third(Backend backend) {
    first(backend);
  }

  @Override
  protected void check() {
    trial.check();
  }
}
