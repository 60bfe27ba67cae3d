package org.lockbench.benchmarks;

import org.openjdk.jmh.annotations.Param;

/** What does a poll for invalidations save by testing a flag before it locks? */
public class SinvalBenchmark extends SubjectBenchmark {
  @Param({"locked", "has-messages"})
  String variant;

  @Param("1")
  String sendPercent;

  @Param("4")
  String messages;

  @Param("spinlock")
  String lwlock;
}
