package org.lockbench.benchmarks;

import org.openjdk.jmh.annotations.Param;

/** Does a line for each PGXACT save more in stores than it costs in scans? */
public class PgxactBenchmark extends SubjectBenchmark {
  @Param({"packed", "padded"})
  String variant;

  @Param("10")
  String writePercent;

  @Param("2")
  String snapshots;

  @Param("10")
  String statementTime;

  @Param("0")
  String idleBackends;

  @Param("0")
  String prunePercent;

  @Param("128")
  String stride;

  @Param("batched")
  String procarray;

  @Param("atomic-queue-bit")
  String lwlock;
}
