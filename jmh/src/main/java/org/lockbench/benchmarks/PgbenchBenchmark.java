package org.lockbench.benchmarks;

import org.openjdk.jmh.annotations.Param;

/** What are the patches worth together, in a whole transaction? */
public class PgbenchBenchmark extends SubjectBenchmark {
  @Param({"pg9.4", "pg17"})
  String variant;

  @Param("select-only")
  String script;

  @Param("300")
  String scale;

  @Param("190000")
  String age;

  @Param("16384")
  String buffers;

  @Param("ordered")
  String prewarm;

  @Param("10")
  String statementTime;

  @Param("2000000")
  String lookBack;

  @Param("10")
  String holdTime;

  @Param("500")
  String missCost;

  @Param("500")
  String syncCost;

  @Param("on")
  String synchronousCommit;

  @Param("release")
  String lwlock;

  @Param("release")
  String pin;

  @Param("release")
  String descriptor;

  @Param("release")
  String freelist;

  @Param("release")
  String mapping;

  @Param("release")
  String sweep;

  @Param("release")
  String pgxact;

  @Param("release")
  String procarray;

  @Param("release")
  String clog;

  @Param("release")
  String sinval;

  @Param("release")
  String fastpath;

  @Param("release")
  String wal;

  @Param("release")
  String flush;

  @Param("release")
  String clogBuffers;
}
