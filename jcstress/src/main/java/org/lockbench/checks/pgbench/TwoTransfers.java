package org.lockbench.checks.pgbench;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;

/** Two TPC-B transactions on one branch. */
@JCStressTest
@State
@Outcome(id = "balanced", expect = ACCEPTABLE, desc = "Both transfers are in every table")
@Outcome(expect = FORBIDDEN, desc = "T1, or an invariant of one of the structures, is broken")
public class TwoTransfers {
  private final SharedDatabase database = SharedDatabase.forNextSample();

  @Actor
  public void first() {
    database.transfer(0);
  }

  @Actor
  public void second() {
    database.transfer(1);
  }

  @Arbiter
  public void atRest(L_Result result) {
    result.r1 = database.audit();
  }
}
