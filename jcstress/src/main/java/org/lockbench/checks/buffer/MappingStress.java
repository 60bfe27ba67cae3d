package org.lockbench.checks.buffer;

import static org.lockbench.checks.buffer.TinyPool.A;
import static org.lockbench.checks.buffer.TinyPool.C;
import static org.lockbench.checks.buffer.TinyPool.D;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE_INTERESTING;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.lockbench.checks.Fixture;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.III_Result;
import org.openjdk.jcstress.infra.results.II_Result;

/** JCStress tests of lookups and evictions. Each actor reports the updates that it found. */
public final class MappingStress {
  private MappingStress() {}

  abstract static class TwoBuffers extends Fixture {
    final TinyPool pool = new TinyPool(memory, backends, 2);

    TwoBuffers(int actors) {
      super(actors);
    }

    final void checkAtRest() {
      pool.checkAtRest();
      checkBackendsAtRest();
    }
  }

  @JCStressTest
  @State
  @Outcome(id = "1, 0", expect = ACCEPTABLE, desc = "Each got its own page")
  @Outcome(
      id = {"-1, 0", "1, -1"},
      expect = ACCEPTABLE_INTERESTING,
      desc = "W3: a sweep met only the other's pins")
  @Outcome(expect = FORBIDDEN, desc = "M1 or M3: a wrong or stale page")
  public static class HitAgainstEviction extends TwoBuffers {
    public HitAgainstEviction() {
      super(2);
      pool.update(backend(0), A);
      pool.touch(backend(0), TinyPool.B);
    }

    @Actor
    public void visitor(II_Result result) {
      // The evictor's sweep takes a while to reach the page.
      for (int visit = 0; visit < 2; visit++) {
        pool.touch(backend(0), TinyPool.B);
      }
      result.r1 = pool.update(backend(0), A);
    }

    @Actor
    public void evictor(II_Result result) {
      result.r2 = pool.update(backend(1), C);
    }

    @Arbiter
    public void atRest() {
      checkAtRest();
    }
  }

  @JCStressTest
  @State
  @Outcome(
      id = {"0, 1", "1, 0"},
      expect = ACCEPTABLE,
      desc = "Both used one buffer")
  @Outcome(
      id = {"-1, 0", "0, -1"},
      expect = ACCEPTABLE_INTERESTING,
      desc = "W3: a sweep met only the other's pins")
  @Outcome(expect = FORBIDDEN, desc = "M2 or M3: the page was read in twice")
  public static class SameMiss extends TwoBuffers {
    public SameMiss() {
      super(2);
    }

    @Actor
    public void firstReader(II_Result result) {
      result.r1 = pool.update(backend(0), C);
    }

    @Actor
    public void secondReader(II_Result result) {
      result.r2 = pool.update(backend(1), C);
    }

    @Arbiter
    public void atRest() {
      checkAtRest();
    }
  }

  /** {@link CrossingEvictions} for two CPUs. Evictors that deadlock hang their actors. */
  @JCStressTest
  @State
  @Outcome(id = "0, 0", expect = ACCEPTABLE, desc = "Each got its own page")
  @Outcome(
      id = {"-1, 0", "0, -1"},
      expect = ACCEPTABLE_INTERESTING,
      desc = "W3: a sweep met only the other's pins")
  @Outcome(expect = FORBIDDEN, desc = "M1 or W3: a wrong page, or both failed")
  public static class TwoEvictors extends TwoBuffers {
    public TwoEvictors() {
      super(2);
    }

    @Actor
    public void firstEvictor(II_Result result) {
      result.r1 = pool.update(backend(0), C);
    }

    @Actor
    public void secondEvictor(II_Result result) {
      result.r2 = pool.update(backend(1), D);
    }

    @Arbiter
    public void atRest() {
      checkAtRest();
    }
  }

  @JCStressTest
  @State
  @Outcome(id = "0, 0, 0", expect = ACCEPTABLE, desc = "Each got its own page")
  @Outcome(id = "-1, -1, -1", expect = FORBIDDEN, desc = "W3: nobody held a pin, yet all failed")
  @Outcome(
      id = "(0|-1), (0|-1), (0|-1)",
      expect = ACCEPTABLE_INTERESTING,
      desc = "W3: a sweep met only the others' pins")
  @Outcome(expect = FORBIDDEN, desc = "M1: a wrong page")
  public static class CrossingEvictions extends TwoBuffers {
    public CrossingEvictions() {
      super(3);
    }

    @Actor
    public void visitor(III_Result result) {
      result.r1 = pool.update(backend(0), A);
    }

    @Actor
    public void firstEvictor(III_Result result) {
      result.r2 = pool.update(backend(1), C);
    }

    @Actor
    public void secondEvictor(III_Result result) {
      result.r3 = pool.update(backend(2), D);
    }

    @Arbiter
    public void atRest() {
      checkAtRest();
    }
  }

  @JCStressTest
  @State
  @Outcome(
      id = {"0, 0", "0, 1", "1, 1"},
      expect = ACCEPTABLE,
      desc = "Each read came before or after the update")
  @Outcome(expect = FORBIDDEN, desc = "M7: a change that was half done, or undone")
  public static class HotPage extends TwoBuffers {
    public HotPage() {
      super(2);
      pool.heat(backend(0), A);
    }

    @Actor
    public void reader(II_Result result) {
      result.r1 = pool.look(backend(0), A);
      result.r2 = pool.look(backend(0), A);
    }

    @Actor
    public void writer() {
      pool.updateByDetour(backend(1), A);
    }

    @Arbiter
    public void atRest() {
      checkAtRest();
    }
  }
}
