package org.lockbench.benchmarks;

import org.openjdk.jmh.annotations.Param;

/** Does reading before swapping help, and how do the JDK's mutexes compare? */
public class SpinlockBenchmark extends SubjectBenchmark {
  @Param({"tas", "ttas"})
  String variant;

  @Param("10")
  String holdTime;

  @Param("100")
  String writePercent;
}
