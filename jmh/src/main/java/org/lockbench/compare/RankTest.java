package org.lockbench.compare;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.statistics.inference.MannWhitneyUTest;

/**
 * The Mann-Whitney test, with the Hodges-Lehmann estimate and the interval that inverts the test.
 *
 * <p>Given equal values, the library turns to an approximation under which five forks that are all
 * ten times faster miss a threshold that the exact test meets. So U is counted here, with each tie
 * between the sides held against the difference, and the library is asked about untied samples that
 * have this U. That can only raise p.
 */
final class RankTest {
  private record Outcome(int baselineForks, int candidateForks, int u) {}

  private final Map<Outcome, Double> pValues = new HashMap<>();

  /** The p of two samples that do not overlap at all. */
  double smallestP(int baselineForks, int candidateForks) {
    return p(baselineForks, candidateForks, 0);
  }

  /** Takes logarithms of speeds, with enough forks to reach {@link Judge#ALPHA}. */
  Estimate estimate(double[] baseline, double[] candidate) {
    double[] gains = gains(baseline, candidate);
    int last = gains.length - 1;
    int trimmed = largestSignificantU(baseline.length, candidate.length);
    return new Estimate(
        Math.exp((gains[last / 2] + gains[(last + 1) / 2]) / 2),
        Math.exp(gains[trimmed]),
        Math.exp(gains[last - trimmed]),
        p(baseline.length, candidate.length, u(gains)),
        Estimate.Basis.MANN_WHITNEY);
  }

  double p(double[] baseline, double[] candidate) {
    return p(baseline.length, candidate.length, u(gains(baseline, candidate)));
  }

  private static double[] gains(double[] baseline, double[] candidate) {
    double[] gains = new double[baseline.length * candidate.length];
    int next = 0;
    for (double before : baseline) {
      for (double after : candidate) {
        gains[next++] = after - before;
      }
    }
    Arrays.sort(gains);
    return gains;
  }

  private static int u(double[] gains) {
    long notFaster = Arrays.stream(gains).filter(gain -> gain <= 0).count();
    long notSlower = Arrays.stream(gains).filter(gain -> gain >= 0).count();
    return (int) Math.min(notFaster, notSlower);
  }

  private int largestSignificantU(int baselineForks, int candidateForks) {
    int significant = 0;
    int notSignificant = baselineForks * candidateForks / 2;
    while (notSignificant - significant > 1) {
      int middle = (significant + notSignificant) / 2;
      if (p(baselineForks, candidateForks, middle) <= Judge.ALPHA) {
        significant = middle;
      } else {
        notSignificant = middle;
      }
    }
    return significant;
  }

  private double p(int baselineForks, int candidateForks, int u) {
    if (2 * u >= baselineForks * candidateForks) {
      return 1;
    }
    return pValues.computeIfAbsent(
        new Outcome(baselineForks, candidateForks, u), RankTest::askLibrary);
  }

  private static double askLibrary(Outcome outcome) {
    double[] baseline = IntStream.rangeClosed(1, outcome.baselineForks).asDoubleStream().toArray();
    double[] candidate = new double[outcome.candidateForks];
    int winsLeft = outcome.u;
    for (int i = 0; i < candidate.length; i++) {
      int wins = Math.min(winsLeft, baseline.length);
      winsLeft -= wins;
      candidate[i] = wins + (i + 1.0) / (candidate.length + 1);
    }
    return MannWhitneyUTest.withDefaults().test(candidate, baseline).getPValue();
  }
}
