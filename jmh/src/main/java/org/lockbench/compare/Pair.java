package org.lockbench.compare;

import java.util.Arrays;
import java.util.stream.Stream;
import org.lockbench.results.Metric;
import org.lockbench.results.Mode;
import org.lockbench.results.Result;

/** Two rows that measured the same thing, in units that can be converted. */
record Pair(Side baseline, Side candidate, SharedSets shared) {
  Pair(Side baseline, Side candidate) {
    this(baseline, candidate, SharedSets.of(baseline.result(), candidate.result()));
  }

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

  /** Whether either side is a prediction. */
  boolean predicted() {
    return baseline.result().predicted() || candidate.result().predicted();
  }

  /** Whether one side is a prediction and the other a measurement. */
  boolean mixed() {
    return baseline.result().predicted() != candidate.result().predicted();
  }

  /** Which sides are predictions, in words; empty if neither is. */
  String provenance() {
    if (mixed()) {
      return candidate.result().predicted()
          ? "predicted against measured"
          : "measured against predicted";
    }
    return predicted() ? "predicted" : "";
  }

  /** One sample for each fork, on a scale where higher is better and differences are ratios. */
  double[] logSpeeds(Metric metric) {
    double sign = mode().higherIsBetter() ? 1 : -1;
    return Arrays.stream(metric.finiteForks())
        .filter(Pair::isMeasurement)
        .map(fork -> sign * Math.log(fork))
        .toArray();
  }

  /**
   * Whether the forks took turns. One shared set yields to a test of all forks, if there is one.
   */
  boolean paired() {
    return !predicted() && !hasBrokenFork() && shared.size() > (hasForksToTest() ? 1 : 0);
  }

  /** Whether a row meets a copy of itself: the forks vary, yet agree exactly in every set. */
  boolean isOneMeasurement() {
    double[] before = shared.ofBaseline(before());
    return baseline.result().params().equals(candidate.result().params())
        && Arrays.stream(before).distinct().count() > 1
        && Arrays.equals(before, shared.ofCandidate(after()));
  }

  /** The logarithm of the speed-up in each shared set. */
  double[] gains() {
    double[] before = shared.ofBaseline(before());
    double[] after = shared.ofCandidate(after());
    double sign = mode().higherIsBetter() ? 1 : -1;
    double[] gains = new double[before.length];
    Arrays.setAll(gains, set -> sign * (Math.log(after[set]) - Math.log(before[set])));
    return gains;
  }

  /** Whether the forks can be tested as two independent samples. */
  boolean canBeTested() {
    return !paired() && hasForksToTest();
  }

  private boolean hasForksToTest() {
    return !predicted()
        && !hasBrokenFork()
        && before().finiteForks().length > 1
        && after().finiteForks().length > 1;
  }

  boolean hasLoneFork() {
    return Stream.of(before(), after())
        .anyMatch(side -> !side.forks().isEmpty() && side.finiteForks().length < 2);
  }

  /** NaN is a fork with nothing to say. To drop one that scored zero would hide a stall. */
  boolean hasBrokenFork() {
    return Stream.concat(before().forks().stream(), after().forks().stream())
        .anyMatch(fork -> !fork.isNaN() && !isMeasurement(fork));
  }

  static boolean isMeasurement(double score) {
    return score > 0 && Double.isFinite(score);
  }
}
