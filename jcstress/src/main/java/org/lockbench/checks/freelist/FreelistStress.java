package org.lockbench.checks.freelist;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.lockbench.checks.Fixture;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressMeta;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.ZZ_Result;

/** JCStress tests of backends that want more elements than the table has. */
public final class FreelistStress {
  private FreelistStress() {}

  @Outcome(id = "true, true", expect = ACCEPTABLE, desc = "Every element is accounted for")
  @Outcome(id = "true, false", expect = FORBIDDEN, desc = "H4: a free element is out of reach")
  @Outcome(expect = FORBIDDEN, desc = "H3: an entry was lost or overwritten")
  abstract static class Scarce extends Fixture {
    final TinyTable table = new TinyTable(memory, backends, /* capacity= */ 4, /* cacheSize= */ 1);

    Scarce(int actors) {
      super(actors);
    }

    final void judge(ZZ_Result result) {
      result.r1 = table.isIntact();
      result.r2 = table.canBeFilledBy(backend(1));
      checkBackendsAtRest();
    }
  }

  @JCStressTest
  @JCStressMeta(Scarce.class)
  @State
  public static class TwoBorrowers extends Scarce {
    public TwoBorrowers() {
      super(2);
    }

    @Actor
    public void firstBorrower() {
      table.churn(backend(0), 3);
    }

    @Actor
    public void secondBorrower() {
      table.churn(backend(1), 3);
    }

    @Arbiter
    public void atRest(ZZ_Result result) {
      judge(result);
    }
  }

  @JCStressTest
  @JCStressMeta(Scarce.class)
  @State
  public static class ThreeBorrowers extends Scarce {
    public ThreeBorrowers() {
      super(3);
    }

    @Actor
    public void firstBorrower() {
      table.churn(backend(0), 3);
    }

    @Actor
    public void secondBorrower() {
      table.churn(backend(1), 2);
    }

    @Actor
    public void thirdBorrower() {
      table.churn(backend(2), 2);
    }

    @Arbiter
    public void atRest(ZZ_Result result) {
      judge(result);
    }
  }
}
