package org.lockbench.checks.wal;

import static org.lockbench.checks.wal.TinyWal.RING;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.lockbench.checks.Fixture;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.ZI_Result;
import org.openjdk.jcstress.infra.results.ZZZ_Result;
import org.openjdk.jcstress.infra.results.ZZ_Result;

/** JCStress tests of the WAL flush. A waiter that is never woken hangs its actor (F4). */
public final class FlushStress {
  private static final String EARLY = "F1: a flush returned before its record was synced";

  private FlushStress() {}

  abstract static class OneRecordEach extends Fixture {
    final TinyFlush flush;
    private final int records;

    OneRecordEach(int actors) {
      super(actors);
      flush = new TinyFlush(memory, actors);
      records = actors;
    }

    final void checkAtRest() {
      flush.log.checkAtRest(records);
      checkBackendsAtRest();
    }
  }

  @JCStressTest
  @State
  @Outcome(id = "true, true", expect = ACCEPTABLE, desc = "Both records are durable")
  @Outcome(expect = FORBIDDEN, desc = EARLY)
  public static class TwoCommits extends OneRecordEach {
    public TwoCommits() {
      super(2);
    }

    @Actor
    public void first(ZZ_Result result) {
      result.r1 = flush.commit(backend(0));
    }

    @Actor
    public void second(ZZ_Result result) {
      result.r2 = flush.commit(backend(1));
    }

    @Arbiter
    public void atRest() {
      checkAtRest();
    }
  }

  /** The inserter's record outgrows the ring, so it competes for WALWriteLock. */
  @JCStressTest
  @State
  @Outcome(id = "true, 96", expect = ACCEPTABLE, desc = "The commit's record came first")
  @Outcome(id = "true, 72", expect = ACCEPTABLE, desc = "The commit waited for the long record")
  @Outcome(expect = FORBIDDEN, desc = EARLY)
  public static class BesideInserter extends OneRecordEach {
    public BesideInserter() {
      super(2);
    }

    @Actor
    public void committer(ZI_Result result) {
      result.r1 = flush.commit(backend(0));
    }

    @Actor
    public void inserter(ZI_Result result) {
      result.r2 = flush.log.insert(backend(1), RING + Long.BYTES);
    }

    @Arbiter
    public void atRest() {
      checkAtRest();
    }
  }

  @JCStressTest
  @State
  @Outcome(id = "true, true, true", expect = ACCEPTABLE, desc = "All records are durable")
  @Outcome(expect = FORBIDDEN, desc = EARLY)
  public static class ThreeCommits extends OneRecordEach {
    public ThreeCommits() {
      super(3);
    }

    @Actor
    public void first(ZZZ_Result result) {
      result.r1 = flush.commit(backend(0));
    }

    @Actor
    public void second(ZZZ_Result result) {
      result.r2 = flush.commit(backend(1));
    }

    @Actor
    public void third(ZZZ_Result result) {
      result.r3 = flush.commit(backend(2));
    }

    @Arbiter
    public void atRest() {
      checkAtRest();
    }
  }
}
