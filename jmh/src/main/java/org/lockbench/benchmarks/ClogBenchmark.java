package org.lockbench.benchmarks;

import org.openjdk.jmh.annotations.Param;

/** Is it cheaper for one leader to record many commits than for each to take the lock? */
public class ClogBenchmark extends SubjectBenchmark {
  @Param({"control-lock", "group-update"})
  String variant;

  @Param("128")
  String buffers;

  @Param("2")
  String subtransactions;

  @Param("2")
  String lookups;

  @Param("2000000")
  String lookBack;

  @Param("500")
  String missCost;

  @Param("atomic")
  String lwlock;
}
