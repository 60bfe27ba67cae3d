package org.lockbench.checks.fastpath;

import static org.lockbench.checks.fastpath.TinyLocks.TABLE;
import static org.lockbench.fastpath.RelationMode.ACCESS_EXCLUSIVE;
import static org.lockbench.fastpath.RelationMode.ACCESS_SHARE;
import static org.lockbench.fastpath.RelationMode.ROW_EXCLUSIVE;
import static org.lockbench.fastpath.RelationMode.SHARE;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.lockbench.checks.Fixture;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.II_Result;
import org.openjdk.jcstress.infra.results.I_Result;

/** JCStress tests of relation locks. A waiter that is never granted its lock hangs its actor. */
public final class FastpathStress {
  private FastpathStress() {}

  abstract static class OneTable extends Fixture {
    final TinyLocks table = new TinyLocks(memory, backends);

    OneTable(int actors) {
      super(actors);
    }

    final void checkAtRest(int writes) {
      table.checkAtRest(writes);
      checkBackendsAtRest();
    }
  }

  @JCStressTest
  @State
  @Outcome(
      id = {"1, 2", "2, 1"},
      expect = ACCEPTABLE,
      desc = "One wrote after the other")
  @Outcome(expect = FORBIDDEN, desc = "R1: a weak hold escaped the strong locker")
  public static class WeakAgainstStrong extends OneTable {
    public WeakAgainstStrong() {
      super(2);
    }

    @Actor
    public void weak(II_Result result) {
      result.r1 = table.write(backend(0), ROW_EXCLUSIVE);
    }

    @Actor
    public void strong(II_Result result) {
      result.r2 = table.write(backend(1), ACCESS_EXCLUSIVE);
    }

    @Arbiter
    public void atRest() {
      checkAtRest(2);
    }
  }

  @JCStressTest
  @State
  @Outcome(id = "0", expect = ACCEPTABLE, desc = "The strong locker waited for the holder")
  @Outcome(expect = FORBIDDEN, desc = "R1: a hold was lost on its way to the table")
  public static class ReleaseAgainstTransfer extends OneTable {
    public ReleaseAgainstTransfer() {
      super(2);
      table.locks.acquire(backend(0), TABLE, ACCESS_SHARE);
    }

    @Actor
    public void holder(I_Result result) {
      result.r1 = table.readAndEnd(backend(0));
    }

    @Actor
    public void strong() {
      table.write(backend(1), ACCESS_EXCLUSIVE);
    }

    @Arbiter
    public void atRest() {
      checkAtRest(1);
    }
  }

  @JCStressTest
  @State
  @Outcome(id = "[01], [01]", expect = ACCEPTABLE, desc = "Each read before or after the write")
  @Outcome(expect = FORBIDDEN, desc = "R1: a reader saw a count that nobody wrote")
  public static class TwoStrongOneWeak extends OneTable {
    public TwoStrongOneWeak() {
      super(3);
    }

    @Actor
    public void firstStrong(II_Result result) {
      result.r1 = table.read(backend(0), SHARE);
    }

    @Actor
    public void secondStrong(II_Result result) {
      result.r2 = table.read(backend(1), SHARE);
    }

    @Actor
    public void weak() {
      table.write(backend(2), ROW_EXCLUSIVE);
    }

    @Arbiter
    public void atRest() {
      checkAtRest(1);
    }
  }

  @JCStressTest
  @State
  @Outcome(id = "0, 1", expect = ACCEPTABLE, desc = "The reader came first")
  @Outcome(id = "1, 1", expect = ACCEPTABLE, desc = "The writer came first")
  @Outcome(expect = FORBIDDEN, desc = "R1: two strong lockers overlapped")
  public static class TwoStrong extends OneTable {
    public TwoStrong() {
      super(2);
    }

    @Actor
    public void reader(II_Result result) {
      result.r1 = table.read(backend(0), SHARE);
    }

    @Actor
    public void writer(II_Result result) {
      result.r2 = table.write(backend(1), ACCESS_EXCLUSIVE);
    }

    @Arbiter
    public void atRest() {
      checkAtRest(1);
    }
  }
}
