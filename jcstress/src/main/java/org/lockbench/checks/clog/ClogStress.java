package org.lockbench.checks.clog;

import static org.lockbench.checks.clog.TinyClog.xidAt;
import static org.lockbench.clog.XidStatus.ABORTED;
import static org.lockbench.clog.XidStatus.COMMITTED;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.lockbench.checks.Fixture;
import org.lockbench.clog.XidStatus;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LLL_Result;
import org.openjdk.jcstress.infra.results.LL_Result;

/** JCStress tests of the CLOG. */
public final class ClogStress {
  private ClogStress() {}

  /** Writers of one word. A stray post makes the first one look at its group flag early. */
  abstract static class Neighbours extends Fixture {
    private final TinyClog clog = TinyClog.busy(memory, backends);

    Neighbours(int actors) {
      super(actors);
      strayPost(0);
    }

    final XidStatus writeAndRead(int slot, XidStatus status) {
      clog.write(backend(slot), xidAt(1, slot), status);
      return clog.status(backend(slot), xidAt(1, slot));
    }

    final void checkAtRest() {
      clog.checkAtRest();
      checkBackendsAtRest();
    }
  }

  @JCStressTest
  @State
  @Outcome(id = "COMMITTED, ABORTED", expect = ACCEPTABLE, desc = "Each reads what it wrote")
  @Outcome(expect = FORBIDDEN, desc = "C1 or C2: a status was lost, or not yet written")
  public static class OneFollower extends Neighbours {
    public OneFollower() {
      super(2);
    }

    @Actor
    public void committer(LL_Result result) {
      result.r1 = writeAndRead(0, COMMITTED);
    }

    @Actor
    public void aborter(LL_Result result) {
      result.r2 = writeAndRead(1, ABORTED);
    }

    @Arbiter
    public void atRest() {
      checkAtRest();
    }
  }

  @JCStressTest
  @State
  @Outcome(id = "COMMITTED, ABORTED, COMMITTED", expect = ACCEPTABLE, desc = "Each reads its own")
  @Outcome(expect = FORBIDDEN, desc = "C1 or C2: a status was lost, or not yet written")
  public static class TwoFollowers extends Neighbours {
    public TwoFollowers() {
      super(3);
    }

    @Actor
    public void committer(LLL_Result result) {
      result.r1 = writeAndRead(0, COMMITTED);
    }

    @Actor
    public void aborter(LLL_Result result) {
      result.r2 = writeAndRead(1, ABORTED);
    }

    @Actor
    public void secondCommitter(LLL_Result result) {
      result.r3 = writeAndRead(2, COMMITTED);
    }

    @Arbiter
    public void atRest() {
      checkAtRest();
    }
  }

  /** The top xid and its subxid lie on two pages that evict each other. */
  @JCStressTest
  @State
  @Outcome(
      id = "IN_PROGRESS, IN_PROGRESS, (IN_PROGRESS|SUB_COMMITTED|COMMITTED)",
      expect = ACCEPTABLE,
      desc = "The reader came first")
  @Outcome(
      id = "SUB_COMMITTED, IN_PROGRESS, (SUB_COMMITTED|COMMITTED)",
      expect = ACCEPTABLE,
      desc = "The subxid defers to a top xid that has not committed")
  @Outcome(
      id = "(IN_PROGRESS|SUB_COMMITTED), COMMITTED, (SUB_COMMITTED|COMMITTED)",
      expect = ACCEPTABLE,
      desc = "The commit fell between the reads")
  @Outcome(
      id = "COMMITTED, COMMITTED, COMMITTED",
      expect = ACCEPTABLE,
      desc = "The reader came last")
  @Outcome(expect = FORBIDDEN, desc = "C1 or C3: a status went back, or the two disagree")
  public static class Tree extends Fixture {
    private static final int TOP = xidAt(0, 7);
    private static final int SUBXID = xidAt(1, 0);

    private final TinyClog clog = TinyClog.inTwoBuffers(memory, backends, 3);

    public Tree() {
      super(2);
      clog.begin(backend(0), TOP, SUBXID);
    }

    @Actor
    public void committer() {
      clog.end(backend(0), COMMITTED);
    }

    @Actor
    public void reader(LLL_Result result) {
      result.r1 = clog.status(backend(1), SUBXID);
      result.r2 = clog.status(backend(1), TOP);
      result.r3 = clog.status(backend(1), SUBXID);
    }

    @Arbiter
    public void atRest() {
      clog.checkAtRest();
      checkBackendsAtRest();
    }
  }
}
