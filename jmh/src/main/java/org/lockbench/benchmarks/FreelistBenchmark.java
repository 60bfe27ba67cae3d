package org.lockbench.benchmarks;

import org.openjdk.jmh.annotations.Param;

/** Does splitting a hash table's freelist speed up transactions that lock many relations? */
public class FreelistBenchmark extends SubjectBenchmark {
  @Param({"single-spinlock", "spinlock-array"})
  String variant;

  @Param("300")
  String relations;

  @Param("16")
  String partitions;

  @Param("8")
  String shards;

  @Param("4")
  String batch;

  @Param("512")
  String cacheSize;

  @Param("atomic")
  String lwlock;
}
