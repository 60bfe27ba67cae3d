package org.lockbench.checks.counter;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.lockbench.checks.Fixture;
import org.lockbench.counter.Counter;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.III_Result;
import org.openjdk.jcstress.infra.results.II_Result;

/** JCStress tests of a counter. */
public final class CounterStress {
  private CounterStress() {}

  abstract static class TwoBackends extends Fixture {
    private final Counter counter = TinyCounter.create(memory, backends);

    TwoBackends() {
      super(2);
    }

    final void increment(int slot) {
      counter.increment(backend(slot));
    }

    final int sum(int slot) {
      return counter.sum(backend(slot));
    }
  }

  @JCStressTest
  @State
  @Outcome(
      id = {"1, 2, 2", "2, 1, 2", "2, 2, 2"},
      expect = ACCEPTABLE,
      desc = "Each sum has its own increment, and one has both")
  @Outcome(id = "1, 1, 2", expect = ACCEPTABLE, desc = "An increment need not be a barrier")
  @Outcome(expect = FORBIDDEN, desc = "N1, N2: an increment was lost, missed or counted twice")
  public static class Increments extends TwoBackends {
    @Actor
    public void first(III_Result result) {
      increment(0);
      result.r1 = sum(0);
    }

    @Actor
    public void second(III_Result result) {
      increment(1);
      result.r2 = sum(1);
    }

    @Arbiter
    public void atRest(III_Result result) {
      result.r3 = sum(0);
    }
  }

  @JCStressTest
  @State
  @Outcome(
      id = {"0, 0", "0, 1", "0, 2", "1, 1", "1, 2", "2, 2"},
      expect = ACCEPTABLE,
      desc = "The later sum is no less")
  @Outcome(expect = FORBIDDEN, desc = "N2: a sum fell or ran ahead")
  public static class RisingSums extends TwoBackends {
    @Actor
    public void writer() {
      increment(0);
      increment(0);
    }

    @Actor
    public void reader(II_Result result) {
      result.r1 = sum(1);
      result.r2 = sum(1);
    }
  }
}
