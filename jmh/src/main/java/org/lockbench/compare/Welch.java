package org.lockbench.compare;

import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.Variance;
import org.apache.commons.statistics.distribution.TDistribution;
import org.apache.commons.statistics.inference.TTest;

/** Welch's test, for forks too few to be ranked. */
final class Welch {
  private Welch() {}

  /** Takes finite logarithms of speeds, at least two on each side. */
  static Estimate estimate(double[] baseline, double[] candidate) {
    double gain = Mean.of(candidate).getAsDouble() - Mean.of(baseline).getAsDouble();
    double standardError = Math.sqrt(varianceOfMean(baseline) + varianceOfMean(candidate));
    double p = gain == 0 ? 1 : 0;
    double margin = 0;
    if (standardError > 0) {
      TTest.Result test = TTest.withDefaults().test(candidate, baseline);
      p = test.getPValue();
      margin =
          standardError
              * TDistribution.of(test.getDegreesOfFreedom())
                  .inverseSurvivalProbability(Judge.ALPHA / 2);
    }
    return new Estimate(
        Math.exp(gain), Math.exp(gain - margin), Math.exp(gain + margin), p, Estimate.Basis.WELCH);
  }

  private static double varianceOfMean(double[] values) {
    return Variance.of(values).getAsDouble() / values.length;
  }
}
