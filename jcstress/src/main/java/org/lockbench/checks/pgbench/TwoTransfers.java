package org.lockbench.checks.pgbench;

import static org.lockbench.pgbench.PgbenchSubject.PGBENCH;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.lockbench.checks.Fixture;
import org.lockbench.shmem.InvariantViolation;
import org.lockbench.workload.Trial;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;

/** Two TPC-B transactions on one branch. Every sample builds a database, so there are few. */
@JCStressTest
@State
@Outcome(id = "balanced", expect = ACCEPTABLE, desc = "Both transfers are in every table")
@Outcome(expect = FORBIDDEN, desc = "T1, or an invariant of one of the structures, is broken")
public class TwoTransfers extends Fixture {
  private final Trial trial = trial(PGBENCH, TinyDatabase.cold("tpcb"));

  public TwoTransfers() {
    super(2);
  }

  @Actor
  public void first() {
    trial.operate(0);
  }

  @Actor
  public void second() {
    trial.operate(1);
  }

  @Arbiter
  public void atRest(L_Result result) {
    try {
      trial.check();
      result.r1 = "balanced";
    } catch (InvariantViolation e) {
      result.r1 = e.getMessage();
    }
  }
}
