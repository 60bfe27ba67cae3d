package org.lockbench.benchmarks;

import org.openjdk.jmh.annotations.Param;

/** What does a reader-writer lock gain when its readers take no spinlock? */
public class LwlockBenchmark extends SubjectBenchmark {
  @Param({"spinlock", "atomic"})
  String variant;

  @Param("10")
  String holdTime;

  @Param("10")
  String writePercent;

  @Param("hot")
  String access;

  @Param("1024")
  String locks;

  @Param("32")
  String lockStride;

  @Param("none")
  String control;
}
