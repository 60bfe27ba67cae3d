package org.lockbench.checks.procarray;

import static org.lockbench.procarray.XidLog.NO_LOG;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.lockbench.checks.Fixture;
import org.lockbench.procarray.ProcArray;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.III_Result;
import org.openjdk.jcstress.infra.results.II_Result;

/** JCStress tests of committers that all find ProcArrayLock busy. */
public final class EndingStress {
  private EndingStress() {}

  /** Everyone starts with an xid. A stray post makes the first one look at its flag early. */
  abstract static class Committers extends Fixture {
    private final int[] clearings = new int[backends.count()];
    private final ProcArray procArray =
        TinyProcArray.of(memory, backends, TinyProcArray.busyEnding(clearings));

    Committers(int actors) {
      super(actors);
      for (int slot = 0; slot < actors; slot++) {
        procArray.assignXid(backend(slot), NO_LOG);
      }
      strayPost(0);
    }

    /** Returns how often the backend has been cleared. A plain read: the end must publish it. */
    final int end(int slot) {
      procArray.endTransaction(backend(slot));
      return clearings[slot];
    }

    final void checkAtRest() {
      procArray.checkAtRest();
      checkBackendsAtRest();
    }
  }

  @JCStressTest
  @State
  @Outcome(id = "1, 1", expect = ACCEPTABLE, desc = "Each was cleared once before it returned")
  @Outcome(expect = FORBIDDEN, desc = "G1: a committer left early, or was cleared twice")
  public static class OneFollower extends Committers {
    public OneFollower() {
      super(2);
    }

    @Actor
    public void firstCommitter(II_Result result) {
      result.r1 = end(0);
    }

    @Actor
    public void secondCommitter(II_Result result) {
      result.r2 = end(1);
    }

    @Arbiter
    public void atRest() {
      checkAtRest();
    }
  }

  @JCStressTest
  @State
  @Outcome(id = "1, 1, 1", expect = ACCEPTABLE, desc = "Each was cleared once before it returned")
  @Outcome(expect = FORBIDDEN, desc = "G1: a committer left early, or was cleared twice")
  public static class TwoFollowers extends Committers {
    public TwoFollowers() {
      super(3);
    }

    @Actor
    public void firstCommitter(III_Result result) {
      result.r1 = end(0);
    }

    @Actor
    public void secondCommitter(III_Result result) {
      result.r2 = end(1);
    }

    @Actor
    public void thirdCommitter(III_Result result) {
      result.r3 = end(2);
    }

    @Arbiter
    public void atRest() {
      checkAtRest();
    }
  }
}
