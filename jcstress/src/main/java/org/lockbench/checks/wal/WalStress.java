package org.lockbench.checks.wal;

import static org.lockbench.checks.wal.TinyWal.RING;
import static org.lockbench.checks.wal.TinyWal.SHORT;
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

/** JCStress tests of WAL insertion. Each arbiter reads the whole log back (W1, W2, W4). */
public final class WalStress {
  private WalStress() {}

  abstract static class OneRecordEach extends Fixture {
    final TinyWal log;
    private final int records;

    OneRecordEach(int actors) {
      super(actors);
      log = new TinyWal(memory, actors);
      records = actors;
    }

    final void checkAtRest() {
      log.checkAtRest(records);
      checkBackendsAtRest();
    }
  }

  /** The second record needs the buffers that the first is being copied to. */
  @JCStressTest
  @State
  @Outcome(
      id = {"64, 128", "128, 64"},
      expect = ACCEPTABLE,
      desc = "One behind the other")
  @Outcome(expect = FORBIDDEN, desc = "W1: the records overlap, or leave a gap")
  public static class Recycling extends OneRecordEach {
    public Recycling() {
      super(2);
    }

    @Actor
    public void first(II_Result result) {
      result.r1 = log.insert(backend(0), RING);
    }

    @Actor
    public void second(II_Result result) {
      result.r2 = log.insert(backend(1), RING);
    }

    @Arbiter
    public void atRest() {
      checkAtRest();
    }
  }

  @JCStressTest
  @State
  @Outcome(
      id = {"24, 48", "48, 24"},
      expect = ACCEPTABLE,
      desc = "One wait ended at the other record")
  @Outcome(
      id = {"32, 48", "48, 32"},
      expect = ACCEPTABLE,
      desc = "One wait ended inside the other record")
  @Outcome(id = "48, 48", expect = ACCEPTABLE, desc = "Both waits covered both records")
  @Outcome(expect = FORBIDDEN, desc = "W3: a wait ended where no inserter had got to")
  public static class Finished extends OneRecordEach {
    public Finished() {
      super(2);
    }

    @Actor
    public void first(II_Result result) {
      result.r1 = log.writeFinished(backend(0), log.insert(backend(0), SHORT));
    }

    @Actor
    public void second(II_Result result) {
      result.r2 = log.writeFinished(backend(1), log.insert(backend(1), SHORT));
    }

    @Arbiter
    public void atRest() {
      checkAtRest();
    }
  }

  /** Two of the three share an insertion lock. */
  @JCStressTest
  @State
  @Outcome(
      id = {"24, 48, 72", "24, 72, 48", "48, 24, 72", "48, 72, 24", "72, 24, 48", "72, 48, 24"},
      expect = ACCEPTABLE,
      desc = "One behind the other")
  @Outcome(expect = FORBIDDEN, desc = "W1: the records overlap, or leave a gap")
  public static class ThreeInserters extends OneRecordEach {
    public ThreeInserters() {
      super(3);
    }

    @Actor
    public void first(III_Result result) {
      result.r1 = log.insert(backend(0), SHORT);
    }

    @Actor
    public void second(III_Result result) {
      result.r2 = log.insert(backend(1), SHORT);
    }

    @Actor
    public void third(III_Result result) {
      result.r3 = log.insert(backend(2), SHORT);
    }

    @Arbiter
    public void atRest() {
      checkAtRest();
    }
  }
}
