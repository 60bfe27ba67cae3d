package org.lockbench.checks.lwlock;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LockMode.SHARED;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.lockbench.checks.Fixture;
import org.lockbench.lwlock.LWLock;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.III_Result;
import org.openjdk.jcstress.infra.results.II_Result;
import org.openjdk.jcstress.infra.results.ZZ_Result;

/** JCStress tests of an LWLock. A locker that is never woken hangs its actor (L2). */
public final class LwlockStress {
  private LwlockStress() {}

  @JCStressTest
  @State
  @Outcome(
      id = {"1, 2", "2, 1"},
      expect = ACCEPTABLE,
      desc = "One after the other")
  @Outcome(expect = FORBIDDEN, desc = "L1: two writers held the lock")
  public static class Writers extends Fixture {
    private final Guarded guarded = new Guarded(memory);

    public Writers() {
      super(2);
      strayPost(1);
    }

    @Actor
    public void first(II_Result result) {
      result.r1 = guarded.write(backend(0));
    }

    @Actor
    public void second(II_Result result) {
      result.r2 = guarded.write(backend(1));
    }

    @Arbiter
    public void atRest() {
      guarded.checkAtRest(2);
      checkBackendsAtRest();
    }
  }

  @JCStressTest
  @State
  @Outcome(
      id = {"0, 0", "0, 1", "1, 1"},
      expect = ACCEPTABLE,
      desc = "Reads in order")
  @Outcome(expect = FORBIDDEN, desc = "L1: a later reader missed a plain write")
  public static class Publication extends Fixture {
    private final Guarded guarded = new Guarded(memory);

    public Publication() {
      super(2);
    }

    @Actor
    public void writer() {
      guarded.write(backend(0));
    }

    @Actor
    public void reader(II_Result result) {
      result.r1 = guarded.read(backend(1));
      result.r2 = guarded.read(backend(1));
    }

    @Arbiter
    public void atRest() {
      guarded.checkAtRest(1);
      checkBackendsAtRest();
    }
  }

  /** Neither actor releases, so that an overlap of any length shows. */
  @JCStressTest
  @State
  @Outcome(
      id = {"true, false", "false, true"},
      expect = ACCEPTABLE,
      desc = "One of them has the lock")
  @Outcome(id = "false, false", expect = FORBIDDEN, desc = "L1: a free lock refused both")
  @Outcome(expect = FORBIDDEN, desc = "L1: a reader holds the lock beside a writer")
  public static class Conditional extends Fixture {
    private final LWLock lock = new Guarded(memory).lock;

    public Conditional() {
      super(2);
    }

    @Actor
    public void writer(ZZ_Result result) {
      result.r1 = lock.tryAcquire(backend(0), EXCLUSIVE);
    }

    @Actor
    public void reader(ZZ_Result result) {
      result.r2 = lock.tryAcquire(backend(1), SHARED);
    }
  }

  /** {@link TwoReaders} for two CPUs: one of the readers goes on to be the writer. */
  @JCStressTest
  @State
  @Outcome(id = "0, (0, 0|0, 1|1, 1)", expect = ACCEPTABLE, desc = "Reads in order")
  @Outcome(expect = FORBIDDEN, desc = "L1: a reader saw the future, or went back")
  public static class SharedThenExclusive extends Fixture {
    private final Guarded guarded = new Guarded(memory);

    public SharedThenExclusive() {
      super(2);
    }

    @Actor
    public void readerAndWriter(III_Result result) {
      result.r1 = guarded.read(backend(0));
      guarded.write(backend(0));
    }

    @Actor
    public void reader(III_Result result) {
      result.r2 = guarded.read(backend(1));
      result.r3 = guarded.read(backend(1));
    }

    @Arbiter
    public void atRest() {
      guarded.checkAtRest(1);
      checkBackendsAtRest();
    }
  }

  @JCStressTest
  @State
  @Outcome(id = "[01], [01]", expect = ACCEPTABLE, desc = "Each reads before or after the write")
  @Outcome(expect = FORBIDDEN, desc = "L1: a value that nobody wrote")
  public static class TwoReaders extends Fixture {
    private final Guarded guarded = new Guarded(memory);

    public TwoReaders() {
      super(3);
    }

    @Actor
    public void writer() {
      guarded.write(backend(0));
    }

    @Actor
    public void firstReader(II_Result result) {
      result.r1 = guarded.read(backend(1));
    }

    @Actor
    public void secondReader(II_Result result) {
      result.r2 = guarded.read(backend(2));
    }

    @Arbiter
    public void atRest() {
      guarded.checkAtRest(1);
      checkBackendsAtRest();
    }
  }
}
