package org.lockbench.benchmarks;

import org.openjdk.jmh.annotations.Param;

/** Does eviction go faster when no lock covers the whole search for a victim? */
public class SweepBenchmark extends SubjectBenchmark {
  @Param({"lwlock", "spinlock"})
  String variant;

  @Param("10")
  String holdTime;

  @Param("5")
  String writePercent;

  @Param("1.82")
  String workingSet;

  @Param("4096")
  String buffers;

  @Param("500")
  String missCost;

  @Param("partitions-16")
  String mapping;

  @Param("spinlock")
  String pin;

  @Param("spinlock")
  String lwlock;

  @Param("aligned-64")
  String descriptor;

  @Param("single-spinlock")
  String freelist;
}
