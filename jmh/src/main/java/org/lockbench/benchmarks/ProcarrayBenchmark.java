package org.lockbench.benchmarks;

import org.openjdk.jmh.annotations.Param;

/** Is it cheaper for one leader to end many transactions than for each to take the lock? */
public class ProcarrayBenchmark extends SubjectBenchmark {
  @Param({"exclusive", "batched"})
  String variant;

  @Param("100")
  String writePercent;

  @Param("10")
  String snapshots;

  @Param("10")
  String statementTime;

  @Param("0")
  String idleBackends;

  @Param("0")
  String prunePercent;

  @Param("128")
  String stride;

  @Param("packed")
  String pgxact;

  @Param("atomic")
  String lwlock;
}
