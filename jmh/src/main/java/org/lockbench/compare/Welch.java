package org.lockbench.compare;

import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.Variance;
import org.apache.commons.statistics.distribution.TDistribution;
import org.apache.commons.statistics.inference.TTest;

/** Welch's test, for forks too few to be ranked. */
final class Welch {
  /** Any less scatter than this is the rounding of doubles. */
  private static final double NO_SCATTER = 1e-12;

  /** One tick against two: the most by which a coarse clock can part equal code. */
  private static final double ONE_TICK = Math.log(2) + NO_SCATTER;

  private Welch() {}

  /** Takes logarithms of speeds, at least two on each side. */
  static Estimate estimate(double[] baseline, double[] candidate) {
    double gain = Mean.of(candidate).getAsDouble() - Mean.of(baseline).getAsDouble();
    double standardError = Math.sqrt(varianceOfMean(baseline) + varianceOfMean(candidate));
    if (standardError < NO_SCATTER) {
      return tied(gain, baseline.length, candidate.length);
    }
    TTest.Result test = TTest.withDefaults().test(candidate, baseline);
    double margin =
        standardError
            * TDistribution.of(test.getDegreesOfFreedom())
                .inverseSurvivalProbability(Judge.ALPHA / 2);
    return estimate(gain, gain - margin, gain + margin, test.getPValue());
  }

  /**
   * Forks that all tie were timed by a clock too coarse to show their noise, and the t-test would
   * call any difference certain. Here p bounds the chance that equal code falls on one tick in
   * every fork of one side, and on the next in every fork of the other.
   */
  private static Estimate tied(double gain, int baselineForks, int candidateForks) {
    if (Math.abs(gain) < NO_SCATTER) {
      return estimate(0, 0, 0, 1);
    }
    double share = (double) baselineForks / (baselineForks + candidateForks);
    double chance = 2 * Math.pow(share, baselineForks) * Math.pow(1 - share, candidateForks);
    double p = Math.abs(gain) > ONE_TICK ? 0 : chance;
    return p <= Judge.ALPHA
        ? estimate(gain, gain, gain, p)
        : estimate(gain, Math.min(0, gain), Math.max(0, gain), p);
  }

  private static Estimate estimate(double gain, double low, double high, double p) {
    return new Estimate(Math.exp(gain), Math.exp(low), Math.exp(high), p, Estimate.Basis.WELCH);
  }

  private static double varianceOfMean(double[] values) {
    return Variance.of(values).getAsDouble() / values.length;
  }
}
