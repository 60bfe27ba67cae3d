package org.lockbench.benchmarks.internal;

import org.lockbench.benchmarks.SubjectBenchmark;
import org.openjdk.jmh.annotations.Param;

/**
 * Measures any subject that has no class of its own. JMH accepts only the parameters that a class
 * declares, so {@link JmhScenario} packs the subject's into these two, and unpacks them again.
 */
public class GenericBenchmark extends SubjectBenchmark {
  @Param("")
  String benchmark;

  @Param("")
  String values;
}
