package org.lockbench.report;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.lockbench.report.Chart.Mark;
import org.lockbench.results.Metric;

/** Sums up one row for a chart. Verdicts do not rest on these intervals, but on the pair's. */
final class Marks {
  static final String EXPLANATION =
      "Whiskers hold the true median at least 19 times in 20. With fewer than six forks they only"
          + " span the forks, and without any they are JMH's error bars.";

  private static final double EACH_TAIL = 0.025;

  private Marks() {}

  static Mark of(Metric metric) {
    double[] forks = metric.finiteForks();
    double median = metric.median();
    if (forks.length == 0) {
      return new Mark(median, median - metric.error(), median + metric.error(), List.of());
    }
    // Each fork falls below the true median as a coin comes up heads.
    int trimmed =
        Math.max(
            0,
            BinomialDistribution.of(forks.length, 0.5).inverseCumulativeProbability(EACH_TAIL) - 1);
    return new Mark(
        median,
        forks[trimmed],
        forks[forks.length - 1 - trimmed],
        Arrays.stream(forks).boxed().toList());
  }
}
