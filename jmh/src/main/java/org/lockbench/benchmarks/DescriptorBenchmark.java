package org.lockbench.benchmarks;

import org.openjdk.jmh.annotations.Param;

/** What do backends on neighbouring buffers lose when descriptors share cache lines? */
public class DescriptorBenchmark extends SubjectBenchmark {
  @Param({"packed-80", "aligned-64"})
  String variant;

  @Param("10")
  String holdTime;

  @Param("0")
  String writePercent;

  @Param("5")
  String headerLockPercent;

  @Param("neighbours")
  String access;

  @Param("1024")
  String buffers;

  @Param("spinlock")
  String pin;

  @Param("atomic")
  String lwlock;
}
