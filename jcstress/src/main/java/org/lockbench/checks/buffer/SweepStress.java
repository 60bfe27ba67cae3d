package org.lockbench.checks.buffer;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.lockbench.checks.Fixture;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.III_Result;
import org.openjdk.jcstress.infra.results.II_Result;

/** JCStress tests of the hand and the freelist. Each actor reports its victim. */
public final class SweepStress {
  private SweepStress() {}

  @JCStressTest
  @State
  @Outcome(
      id = {"2, 0, 4", "0, 2, 4"},
      expect = ACCEPTABLE,
      desc = "One each side of the wrap")
  @Outcome(expect = FORBIDDEN, desc = "W1 or W2: a step or a pass was lost or repeated")
  public static class Wrap extends Fixture {
    private final TinyClock clock = new TinyClock(memory, backends, 3, /* hand= */ 2);

    public Wrap() {
      super(2);
    }

    @Actor
    public void firstSweeper(III_Result result) {
      result.r1 = clock.sweep.pinVictim(backend(0));
    }

    @Actor
    public void secondSweeper(III_Result result) {
      result.r2 = clock.sweep.pinVictim(backend(1));
    }

    @Arbiter
    public void atRest(III_Result result) {
      result.r3 = clock.steps(clock.sweep.syncStart(backend(0)));
      clock.checkAtRest(result.r1, result.r2);
      checkBackendsAtRest();
    }
  }

  @JCStressTest
  @State
  @Outcome(id = "(1, 2|2, 1)", expect = ACCEPTABLE, desc = "Each popped one buffer")
  @Outcome(expect = FORBIDDEN, desc = "W1 or W4: a listed buffer was lost or handed out twice")
  public static class Pops extends Fixture {
    private final TinyClock clock = new TinyClock(memory, backends, 3, /* hand= */ 0);

    public Pops() {
      super(2);
    }

    @Actor
    public void firstBackend(II_Result result) {
      clock.sweep.free(backend(0), 1);
      result.r1 = clock.sweep.pinVictim(backend(0));
    }

    @Actor
    public void secondBackend(II_Result result) {
      clock.sweep.free(backend(1), 2);
      result.r2 = clock.sweep.pinVictim(backend(1));
    }

    @Arbiter
    public void atRest(II_Result result) {
      clock.checkAtRest(result.r1, result.r2);
      checkBackendsAtRest();
    }
  }

  @JCStressTest
  @State
  @Outcome(
      id = {"0, 1, 2", "0, 2, 1", "1, 0, 2", "1, 2, 0", "2, 0, 1", "2, 1, 0"},
      expect = ACCEPTABLE,
      desc = "Three steps gave three victims")
  @Outcome(expect = FORBIDDEN, desc = "W1 or W2: a step was lost or repeated")
  public static class ThreeSweepers extends Fixture {
    private final TinyClock clock = new TinyClock(memory, backends, 3, /* hand= */ 2);

    public ThreeSweepers() {
      super(3);
    }

    @Actor
    public void firstSweeper(III_Result result) {
      result.r1 = clock.sweep.pinVictim(backend(0));
    }

    @Actor
    public void secondSweeper(III_Result result) {
      result.r2 = clock.sweep.pinVictim(backend(1));
    }

    @Actor
    public void thirdSweeper(III_Result result) {
      result.r3 = clock.sweep.pinVictim(backend(2));
    }

    @Arbiter
    public void atRest(III_Result result) {
      clock.checkAtRest(result.r1, result.r2, result.r3);
      checkBackendsAtRest();
    }
  }
}
