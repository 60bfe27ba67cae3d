package org.lockbench.benchmarks;

import org.openjdk.jmh.annotations.Param;

/** Do more mapping partitions help a pool that is smaller than its working set? */
public class MappingBenchmark extends SubjectBenchmark {
  @Param({"partitions-16", "partitions-128"})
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

  @Param("lwlock")
  String sweep;

  @Param("spinlock")
  String pin;

  @Param("spinlock")
  String lwlock;

  @Param("aligned-64")
  String descriptor;

  @Param("single-spinlock")
  String freelist;
}
