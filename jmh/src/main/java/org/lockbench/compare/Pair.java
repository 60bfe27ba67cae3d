package org.lockbench.compare;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.lockbench.results.Metric;
import org.lockbench.results.Mode;
import org.lockbench.results.Result;

/**
 * Two rows that measured the same thing, in units that can be converted.
 *
 * @param before the baseline's figure, as it is judged
 * @param after the candidate's, in the baseline's unit
 */
record Pair(
    Side baseline,
    Side candidate,
    Quantity quantity,
    Metric before,
    Metric after,
    SharedSets shared) {
  /** Empty unless both rows have the quantity, in units that can be converted. */
  static Optional<Pair> of(Side baseline, Side candidate, Quantity quantity) {
    Metric first = quantity.of(baseline.result());
    Metric second = quantity.of(candidate.result());
    if (first == null || second == null) {
      return Optional.empty();
    }
    Metric before = quantity.judged(first);
    return second
        .in(first.unit())
        .map(quantity::judged)
        .map(
            after ->
                new Pair(
                    baseline,
                    candidate,
                    quantity,
                    before,
                    after,
                    SharedSets.of(baseline.result(), before, candidate.result(), after)));
  }

  Mode mode() {
    return baseline.result().mode();
  }

  boolean higherIsBetter() {
    return quantity.higherIsBetter(mode(), before.unit());
  }

  /** The figure that the speed-up divides. */
  Metric above() {
    return higherIsBetter() ? after : before;
  }

  /** The figure that the speed-up divides by. */
  Metric below() {
    return higherIsBetter() ? before : after;
  }

  /** The side that knows the candidate's full name, if either does. */
  Result named() {
    Result row = candidate.result();
    return row.shortened() && row.method().equals(baseline.result().method())
        ? baseline.result()
        : row;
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

  /**
   * One sample for each fork, on a scale where higher is better and differences are ratios. Stalled
   * forks have no place on it, and are left to {@link Collapse}.
   */
  double[] logSpeeds(Metric metric) {
    double sign = higherIsBetter() ? 1 : -1;
    return Arrays.stream(metric.finiteForks())
        .filter(Pair::isMeasurement)
        .map(fork -> sign * Math.log(fork))
        .toArray();
  }

  /**
   * Whether the forks took turns. One shared set yields to a test of all forks, if there is one.
   */
  boolean paired() {
    return shared.size() > 0
        && !predicted()
        && !hasBrokenFork()
        && shared.size() > (hasForksToTest() ? 1 : 0);
  }

  /**
   * Whether the sides agree exactly in every set, and no coarse clock is the cause: a row meets a
   * copy of itself, or both have the same count.
   */
  boolean isOneMeasurement() {
    double[] first = shared.ofBaseline(before);
    boolean copy =
        baseline.result().params().equals(candidate.result().params())
            && Arrays.stream(first).distinct().count() > 1;
    return (copy || (first.length > 1 && quantity.isCount(before)))
        && Arrays.equals(first, shared.ofCandidate(after));
  }

  /** The logarithm of the speed-up in each shared set. */
  double[] gains() {
    double[] first = shared.ofBaseline(before);
    double[] second = shared.ofCandidate(after);
    double sign = higherIsBetter() ? 1 : -1;
    double[] gains = new double[first.length];
    Arrays.setAll(gains, set -> sign * (Math.log(second[set]) - Math.log(first[set])));
    return gains;
  }

  /** Whether the forks can be tested as two independent samples. */
  boolean canBeTested() {
    return !paired() && hasForksToTest();
  }

  private boolean hasForksToTest() {
    return !predicted() && !hasBrokenFork() && usableForks(before) > 1 && usableForks(after) > 1;
  }

  private static long usableForks(Metric metric) {
    return metric.forks().stream().filter(Pair::isMeasurement).count();
  }

  boolean hasLoneFork() {
    return isLoneFork(baseline, before) || isLoneFork(candidate, after);
  }

  private static boolean isLoneFork(Side side, Metric metric) {
    return metric.forks().isEmpty() ? side.result().setup().isOneFork() : usableForks(metric) < 2;
  }

  /** Whether a fork scored what no benchmark can, such as no time. NaN just has nothing to say. */
  boolean hasBrokenFork() {
    return Stream.concat(before.forks().stream(), after.forks().stream())
        .anyMatch(fork -> !fork.isNaN() && !isMeasurement(fork) && speed(fork) != 0);
  }

  /** Higher is better, and a stall is zero. */
  double speed(double score) {
    return higherIsBetter() ? score : 1 / score;
  }

  static boolean isMeasurement(double score) {
    return score > 0 && Double.isFinite(score);
  }
}
