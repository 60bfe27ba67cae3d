package org.lockbench.results;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * One measured quantity.
 *
 * @param score JMH's score; NaN where the file gives none, or only a magnitude
 * @param error half of JMH's 99.9% interval over pooled iterations; NaN where there is none
 * @param forks the mean of each fork; empty where the file has no raw data
 * @param magnitude the power of ten that a table printed in place of a tiny score; otherwise NaN
 */
public record Metric(
    double score, double error, String unit, List<Double> forks, double magnitude) {
  public Metric {
    forks = List.copyOf(forks);
  }

  /** A quantity that is known better than by its magnitude, or not at all. */
  public Metric(double score, double error, String unit, List<Double> forks) {
    this(score, error, unit, forks, Double.NaN);
  }

  /** The median of the forks, or the score where there are none. */
  public double median() {
    double[] sorted = finiteForks();
    int count = sorted.length;
    return count == 0 ? score : sorted[(count - 1) / 2] / 2 + sorted[count / 2] / 2;
  }

  /** The fork means that are numbers, in ascending order. */
  public double[] finiteForks() {
    double[] finite = new double[forks.size()];
    int count = 0;
    for (double fork : forks) {
      if (Double.isFinite(fork)) {
        finite[count++] = fork;
      }
    }
    Arrays.sort(finite, 0, count);
    return Arrays.copyOf(finite, count);
  }

  /** The same quantity in another unit, if it can be converted. */
  public Optional<Metric> in(String otherUnit) {
    if (unit.equals(otherUnit)) {
      return Optional.of(this);
    }
    return Units.factor(unit, otherUnit)
        .map(
            factor ->
                new Metric(
                    score * factor,
                    error * factor,
                    otherUnit,
                    forks.stream().map(fork -> fork * factor).toList(),
                    magnitude * factor));
  }

  /** Whether this counts something other than time for each operation, such as bytes or retries. */
  public boolean countsPerOperation() {
    return unit.endsWith("/op") && !Units.isTime(unit);
  }
}
