package org.lockbench.compare;

import java.util.Arrays;
import org.lockbench.results.Metric;
import org.lockbench.results.Mode;
import org.lockbench.results.Result;

/** Two rows that measured the same thing, in units that can be converted. */
record Pair(Side baseline, Side candidate) {
  Mode mode() {
    return baseline.result().mode();
  }

  Metric before() {
    return baseline.result().primary();
  }

  /** The candidate's score in the baseline's unit. */
  Metric after() {
    return candidate.result().primary().in(before().unit()).orElseThrow();
  }

  /** The side that knows the benchmark's full name, if either does. */
  Result named() {
    return candidate.result().shortened() ? baseline.result() : candidate.result();
  }

  /** One sample for each fork, on a scale where higher is better and differences are ratios. */
  double[] logSpeeds(Metric metric) {
    double sign = mode().higherIsBetter() ? 1 : -1;
    return Arrays.stream(metric.finiteForks())
        .filter(fork -> ErrorBars.isMeasurement(mode(), fork))
        .map(fork -> sign * Math.log(fork))
        .toArray();
  }
}
