package org.lockbench.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example subject through the checks, whole and broken. */
class OutsideSubjectIT {
  private static final String ONE_LOCK = "--variant=one-lock";
  private static final String STRESS_TEST =
      """
      package com.example.queue;

      import org.lockbench.checks.*;
      import org.openjdk.jcstress.annotations.*;
      import org.openjdk.jcstress.infra.results.I_Result;

      @JCStressTest
      @State
      @Outcome(id = {"-1", "7"}, expect = Expect.ACCEPTABLE)
      public class Handover extends Fixture {
        private final BoundedQueue queue = UnderTest.factory(QueueSubject.QUEUE).create(memory, 1);

        public Handover() { super(2); }

        @Actor public void put() { queue.offer(backend(0), 7); }

        @Actor public void take(I_Result result) { result.r1 = queue.poll(backend(1)); }
      }
      """;

  @TempDir Path folder;

  @Test
  void itsOwnChecksAndTheSoaksRun() throws Exception {
    Path jar =
        Example.boundedQueue()
            .withStressTest("Handover.java", STRESS_TEST)
            .edit(
                "QueueChecks.java",
                "List.of(",
                "List.of(Check.stress(\"handover\", \"Q1\", Handover.class), ")
            .build(folder);
    assertThat(Launch.checks(folder, jar, ONE_LOCK).expectExit(0).out())
        .containsPattern(
            "bounded-queue/one-lock +(1/1|0/1, 1 inconclusive) +[\\d,]+ +2/2 +[\\d,]+ +1/1 +2/2 ")
        .doesNotContain("has no");
  }

  @Test
  void withoutASuiteItIsSoakedAndTheSummarySaysWhatItLacks() throws Exception {
    Example unchecked = Example.boundedQueue().withoutSuite();
    assertThat(Launch.checks(folder, unchecked.build(folder), ONE_LOCK).expectExit(0).out())
        .contains("bounded-queue/one-lock has no JCStress test and no model check.");

    Path lossy = unchecked.edit("Ring.java", "return item;", "return item / 2;").build(folder);
    assertThat(Launch.checks(folder, lossy, ONE_LOCK).expectExit(1).out())
        .contains("FAILED bounded-queue/one-lock soak-2", "invariant Q1 is broken");
  }

  @Test
  void itsModelCheckFindsARace() throws Exception {
    Path jar =
        Example.boundedQueue()
            .edit(
                "LockedQueue.java",
                "int item = ring.take(); headLock.release();",
                "headLock.release(); int item = ring.take();")
            .build(folder);
    assertThat(Launch.checks(folder, jar, "--check=fifo").expectExit(1).out())
        .contains("FAILED bounded-queue/two-locks fifo")
        .doesNotContain("FAILED bounded-queue/jdk-array");
  }

  @Test
  void aSuiteThatThrowsGetsOneLine() throws Exception {
    Path jar =
        Example.boundedQueue()
            .edit("QueueChecks.java", "suite() {", "suite() { if (true) throw new Error(\"no\");")
            .build(folder);
    assertThat(Launch.checks(folder, jar, ONE_LOCK).expectExit(2).err())
        .hasLineCount(1)
        .contains(jar.toString(), "Error: no");
  }
}
