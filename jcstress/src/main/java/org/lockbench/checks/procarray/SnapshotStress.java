package org.lockbench.checks.procarray;

import static org.lockbench.procarray.XidLog.NO_LOG;
import static org.lockbench.procarray.Xids.FIRST_NORMAL;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.lockbench.checks.Fixture;
import org.lockbench.procarray.ProcArray;
import org.lockbench.procarray.Snapshot;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.III_Result;
import org.openjdk.jcstress.infra.results.ZZZ_Result;
import org.openjdk.jcstress.infra.results.ZZ_Result;

/** JCStress tests of snapshots and horizons. */
public final class SnapshotStress {
  private SnapshotStress() {}

  abstract static class Transactions extends Fixture {
    final ProcArray procArray = TinyProcArray.of(memory, backends);

    Transactions(int backendCount) {
      super(backendCount);
    }

    /** Takes an xid and ends it, which lifts xmax above every earlier one. */
    final void commit(int slot) {
      procArray.assignXid(backend(slot), NO_LOG);
      procArray.endTransaction(backend(slot));
    }

    final void endAllAndCheck() {
      for (int slot = 0; slot < backends.count(); slot++) {
        procArray.endTransaction(backend(slot));
      }
      procArray.checkAtRest();
      checkBackendsAtRest();
    }
  }

  @JCStressTest
  @State
  @Outcome(id = "(3, 4|3, 5|4, 5), 3", expect = ACCEPTABLE, desc = "Only the reader's xid ended")
  @Outcome(expect = FORBIDDEN, desc = "X1 or X3: an xid was shared, or a running one was missed")
  public static class Assignment extends Transactions {
    private static final int LAST_XID = 5;
    private int finished;

    public Assignment() {
      super(2);
    }

    @Actor
    public void writer(III_Result result) {
      result.r1 = procArray.assignXid(backend(0), NO_LOG);
      result.r2 = procArray.assignSubxid(backend(0), NO_LOG);
    }

    @Actor
    public void reader() {
      commit(1);
      Snapshot snapshot = procArray.takeSnapshot(backend(1));
      for (int xid = FIRST_NORMAL; xid <= LAST_XID; xid++) {
        finished |= snapshot.isRunning(xid) ? 0 : 1 << xid;
      }
    }

    /** The last result counts the distinct xids among the writer's two and the finished ones. */
    @Arbiter
    public void atRest(III_Result result) {
      boolean oneFinished = Integer.bitCount(finished) == 1;
      result.r3 = oneFinished ? Integer.bitCount(finished | 1 << result.r1 | 1 << result.r2) : 0;
      endAllAndCheck();
    }
  }

  @JCStressTest
  @State
  @Outcome(id = "true, true, true", expect = ACCEPTABLE, desc = "Before the end")
  @Outcome(id = "false, false, true", expect = ACCEPTABLE, desc = "After the end")
  @Outcome(expect = FORBIDDEN, desc = "X4 or X5: half a transaction, or a horizon past the xmin")
  public static class End extends Transactions {
    private final int xid = procArray.assignXid(backend(0), NO_LOG);
    private final int subxid = procArray.assignSubxid(backend(0), NO_LOG);
    private int xmin;
    private int horizon;

    /** The reader has had a snapshot before, which it may reuse. */
    public End() {
      super(2);
      commit(1);
      procArray.takeSnapshot(backend(1));
      procArray.dropSnapshot(backend(1));
    }

    @Actor
    public void committer() {
      procArray.endTransaction(backend(0));
      horizon = procArray.oldestXmin(backend(0));
    }

    @Actor
    public void reader(ZZZ_Result result) {
      Snapshot snapshot = procArray.takeSnapshot(backend(1));
      result.r1 = snapshot.isRunning(xid);
      result.r2 = snapshot.isRunning(subxid);
      xmin = snapshot.xmin();
    }

    @Arbiter
    public void atRest(ZZZ_Result result) {
      result.r3 = horizon <= xmin;
      endAllAndCheck();
    }
  }

  @JCStressTest
  @State
  @Outcome(id = "true, false", expect = ACCEPTABLE, desc = "Only the savepoint has ended")
  @Outcome(expect = FORBIDDEN, desc = "X3: the count of subxids was seen before the new subxid")
  public static class Savepoint extends Transactions {
    private final int xid = procArray.assignXid(backend(0), NO_LOG);
    private final int aborted = procArray.assignSubxid(backend(0), NO_LOG);

    public Savepoint() {
      super(2);
      procArray.abortSubxid(backend(0));
    }

    @Actor
    public void writer() {
      procArray.assignSubxid(backend(0), NO_LOG);
    }

    @Actor
    public void reader(ZZ_Result result) {
      Snapshot snapshot = procArray.takeSnapshot(backend(1));
      result.r1 = snapshot.isRunning(xid);
      result.r2 = snapshot.isRunning(aborted);
    }

    @Arbiter
    public void atRest() {
      endAllAndCheck();
    }
  }

  abstract static class CauseAndEffect extends Transactions {
    final int cause = procArray.assignXid(backend(0), NO_LOG);
    final int effect = procArray.assignXid(backend(1), NO_LOG);

    CauseAndEffect() {
      super(3);
      commit(2);
    }
  }

  /** {@link CommitOrder} for two CPUs: one thread ends both transactions, the cause first. */
  @JCStressTest
  @State
  @Outcome(id = "true, false", expect = FORBIDDEN, desc = "X4: an effect without its cause")
  @Outcome(expect = ACCEPTABLE, desc = "The reader's view fits the order of the ends")
  public static class EndsInOrder extends CauseAndEffect {
    @Actor
    public void committers() {
      procArray.endTransaction(backend(0));
      procArray.endTransaction(backend(1));
    }

    @Actor
    public void reader(ZZ_Result result) {
      Snapshot snapshot = procArray.takeSnapshot(backend(2));
      result.r1 = snapshot.isRunning(cause);
      result.r2 = snapshot.isRunning(effect);
    }

    @Arbiter
    public void atRest() {
      endAllAndCheck();
    }
  }

  @JCStressTest
  @State
  @Outcome(id = "false, true, false", expect = FORBIDDEN, desc = "X4: an effect without its cause")
  @Outcome(expect = ACCEPTABLE, desc = "The reader's view fits one order of ends")
  public static class CommitOrder extends CauseAndEffect {
    @Actor
    public void firstCommitter() {
      procArray.endTransaction(backend(0));
    }

    @Actor
    public void secondCommitter(ZZZ_Result result) {
      result.r1 = procArray.takeSnapshot(backend(1)).isRunning(cause);
      procArray.endTransaction(backend(1));
    }

    @Actor
    public void reader(ZZZ_Result result) {
      Snapshot snapshot = procArray.takeSnapshot(backend(2));
      result.r2 = snapshot.isRunning(cause);
      result.r3 = snapshot.isRunning(effect);
    }

    @Arbiter
    public void atRest() {
      endAllAndCheck();
    }
  }
}
