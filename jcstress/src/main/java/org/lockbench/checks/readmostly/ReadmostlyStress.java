package org.lockbench.checks.readmostly;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.lockbench.checks.Fixture;
import org.lockbench.readmostly.ReadMostly;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.III_Result;
import org.openjdk.jcstress.infra.results.II_Result;

/** JCStress tests of a record. A torn one reads as -1. */
public final class ReadmostlyStress {
  private ReadmostlyStress() {}

  abstract static class OneRecord extends Fixture {
    final ReadMostly record = TinyRecord.create(memory, backends);

    OneRecord() {
      super(2);
    }
  }

  @JCStressTest
  @State
  @Outcome(
      id = {"0, 0", "0, 1", "1, 1"},
      expect = ACCEPTABLE,
      desc = "Both reads are whole, and the later is no older")
  @Outcome(expect = FORBIDDEN, desc = "T1, T3: a read was torn, or went back")
  public static class WholeReads extends OneRecord {
    @Actor
    public void writer() {
      record.write(backend(0));
    }

    @Actor
    public void reader(II_Result result) {
      result.r1 = record.read(backend(1));
      result.r2 = record.read(backend(1));
    }
  }

  @JCStressTest
  @State
  @Outcome(
      id = {"1, 2, 2", "2, 1, 2"},
      expect = ACCEPTABLE,
      desc = "One write followed the other")
  @Outcome(expect = FORBIDDEN, desc = "T2: the writes overlapped")
  public static class Writes extends OneRecord {
    @Actor
    public void first(III_Result result) {
      result.r1 = record.write(backend(0));
    }

    @Actor
    public void second(III_Result result) {
      result.r2 = record.write(backend(1));
    }

    @Arbiter
    public void atRest(III_Result result) {
      result.r3 = record.read(backend(0));
    }
  }
}
