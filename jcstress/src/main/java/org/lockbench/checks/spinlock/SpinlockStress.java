package org.lockbench.checks.spinlock;

import static org.lockbench.spinlock.SpinlockSubject.SPINLOCK;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.lockbench.checks.Fixture;
import org.lockbench.checks.UnderTest;
import org.lockbench.spinlock.Mutex;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.III_Result;
import org.openjdk.jcstress.infra.results.II_Result;

/** JCStress tests of a mutex. */
public final class SpinlockStress {
  private SpinlockStress() {}

  abstract static class Counter extends Fixture {
    private final Mutex mutex = UnderTest.factory(SPINLOCK).create(memory);
    private int count;

    Counter(int actors) {
      super(actors);
    }

    final int increment(int slot) {
      return mutex.withLock(backend(slot), backend -> ++count);
    }
  }

  @JCStressTest
  @State
  @Outcome(
      id = {"1, 2", "2, 1"},
      expect = ACCEPTABLE,
      desc = "One after the other")
  @Outcome(expect = FORBIDDEN, desc = "S1: two holders")
  public static class Exclusion extends Counter {
    public Exclusion() {
      super(2);
    }

    @Actor
    public void first(II_Result result) {
      result.r1 = increment(0);
    }

    @Actor
    public void second(II_Result result) {
      result.r2 = increment(1);
    }
  }

  @JCStressTest
  @State
  @Outcome(
      id = {"1, 2, 3", "1, 3, 2", "2, 1, 3", "2, 3, 1", "3, 1, 2", "3, 2, 1"},
      expect = ACCEPTABLE,
      desc = "One after another")
  @Outcome(expect = FORBIDDEN, desc = "S1: two holders")
  public static class ThreeLockers extends Counter {
    public ThreeLockers() {
      super(3);
    }

    @Actor
    public void first(III_Result result) {
      result.r1 = increment(0);
    }

    @Actor
    public void second(III_Result result) {
      result.r2 = increment(1);
    }

    @Actor
    public void third(III_Result result) {
      result.r3 = increment(2);
    }
  }

  @JCStressTest
  @State
  @Outcome(
      id = {"0, 0", "1, 1"},
      expect = ACCEPTABLE,
      desc = "Both writes or neither")
  @Outcome(expect = FORBIDDEN, desc = "S2: the next holder missed a plain write")
  public static class Publication extends Fixture {
    private final Mutex mutex = UnderTest.factory(SPINLOCK).create(memory);
    private int left;
    private int right;

    public Publication() {
      super(2);
    }

    @Actor
    public void writer() {
      mutex.withLock(
          backend(0),
          backend -> {
            left = 1;
            right = 1;
            return 0;
          });
    }

    @Actor
    public void reader(II_Result result) {
      mutex.withLock(
          backend(1),
          backend -> {
            result.r1 = right;
            result.r2 = left;
            return 0;
          });
    }
  }
}
