package org.lockbench.benchmarks;

import org.openjdk.jmh.annotations.Param;

/** Is a CAS a better way to pin a hot buffer than the header's spinlock? */
public class PinBenchmark extends SubjectBenchmark {
  @Param({"spinlock", "cas-backoff"})
  String variant;

  @Param("10")
  String holdTime;

  @Param("0")
  String writePercent;

  @Param("5")
  String headerLockPercent;

  @Param("hot")
  String access;

  @Param("1024")
  String buffers;

  @Param("aligned-64")
  String descriptor;

  @Param("atomic")
  String lwlock;

  @Param("none")
  String control;
}
