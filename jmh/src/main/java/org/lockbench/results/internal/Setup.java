package org.lockbench.results.internal;

import java.util.Set;

/**
 * What a file says about how a row was measured and written.
 *
 * @param jmhVersion empty where the file does not say
 * @param forks how many the file declares, with or without their scores; 0 where it does not say
 * @param samples the count in a table or CSV file; 0 where there is none
 * @param groupedParams the parameters whose separators, by the file's decimal mark, part thousands
 * @param standing of the model, if the row is predicted
 */
public record Setup(
    String jmhVersion,
    Phase warmup,
    Phase measurement,
    int forks,
    long samples,
    Set<String> groupedParams,
    Standing standing) {
  public static final Setup UNKNOWN = new Setup("", Phase.UNKNOWN, Phase.UNKNOWN, 0, 0, Set.of());

  /** JMH's default number of iterations in a fork. */
  private static final int SAMPLES_OF_ONE_FORK = 5;

  public Setup {
    groupedParams = Set.copyOf(groupedParams);
  }

  public Setup(
      String jmhVersion,
      Phase warmup,
      Phase measurement,
      int forks,
      long samples,
      Set<String> groupedParams) {
    this(jmhVersion, warmup, measurement, forks, samples, groupedParams, Standing.UNKNOWN);
  }

  /**
   * The warm-up or the measurement of each fork.
   *
   * @param iterations -1 where the file does not say
   * @param time such as {@code 1 s} or {@code single-shot}; empty where the file does not say
   * @param batchSize 0 where the file does not say
   */
  public record Phase(int iterations, String time, int batchSize) {
    public static final Phase UNKNOWN = new Phase(-1, "", 0);
  }

  /** Whether the row is known to come from one fork, or has too few samples to suggest more. */
  public boolean isOneFork() {
    return forks == 1 || (forks == 0 && samples > 0 && samples <= SAMPLES_OF_ONE_FORK);
  }
}
