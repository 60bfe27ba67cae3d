package org.lockbench.compare;

import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.StandardDeviation;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * A t interval on the log ratios of forks that took turns, at levels that allow for the rows of a
 * table and for a run that looks after every set.
 *
 * @param comparisons how many comparisons share one chance of a false verdict
 * @param sequential whether the number of pairs depended on the results
 */
record PairedRule(int comparisons, boolean sequential, double tolerance) {
  /** Fewer pairs than this may happen to agree, and would look certain. */
  static final int FEWEST_TRUSTED = 6;

  /** The least noise of a pair, where the pairs cannot show their own. */
  static final double ASSUMED_NOISE = 0.10;

  /** Any less scatter than this is the rounding of doubles. */
  private static final double NO_SCATTER = 1e-9;

  /** The chance with which the suggested number of pairs should settle a row. */
  private static final double POWER = 0.8;

  private static final int MOST_SUGGESTED = 1_000_000;
  private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);

  /** Takes the logarithm of each pair's speed-up. */
  Estimate estimate(double[] gains) {
    int pairs = gains.length;
    double gain = Mean.of(gains).getAsDouble();
    if (pairs < 2) {
      return new Estimate(
          Math.exp(gain), Double.NaN, Double.NaN, Double.NaN, Estimate.Basis.PAIRED);
    }
    double error = noise(gains) / Math.sqrt(pairs);
    TDistribution t = TDistribution.of(pairs - 1);
    double margin = error * t.inverseSurvivalProbability(rangeLevel(pairs) / 2);
    return new Estimate(
        Math.exp(gain),
        Math.exp(gain - margin),
        Math.exp(gain + margin),
        2 * t.survivalProbability(Math.abs(gain) / error),
        Estimate.Basis.PAIRED);
  }

  Verdict verdict(Estimate estimate, int pairs) {
    return Judge.verdict(estimate, estimate.p() <= differenceLevel(pairs), tolerance);
  }

  /** The chance, at one look, that the range misses the truth. */
  double rangeLevel(int pairs) {
    return sequential ? 0.012 * decay(pairs) : Judge.ALPHA;
  }

  /** The largest p that counts as a difference. Never above the range's level. */
  double differenceLevel(int pairs) {
    return rangeLevel(pairs) / comparisons;
  }

  private static double decay(int pairs) {
    return Math.min(1, Math.pow(16.0 / pairs, 1.5));
  }

  private static double noise(double[] gains) {
    double seen = StandardDeviation.of(gains).getAsDouble();
    return gains.length < FEWEST_TRUSTED || seen < NO_SCATTER
        ? Math.max(seen, ASSUMED_NOISE)
        : seen;
  }

  /** Pairs in all to show the observed difference, or that there is none; 0 if none would. */
  int pairsToSettle(double[] gains) {
    if (gains.length < 2) {
      return 0;
    }
    double gain = Mean.of(gains).getAsDouble();
    double seen = StandardDeviation.of(gains).getAsDouble();
    double noise = seen < NO_SCATTER ? ASSUMED_NOISE : seen;
    double room = Math.min(Math.log1p(tolerance) - gain, gain - Math.log1p(-tolerance));
    // The levels depend on the answer, so it is found by trial.
    for (int pairs = Math.max(FEWEST_TRUSTED, more(gains.length));
        pairs <= MOST_SUGGESTED;
        pairs = more(pairs)) {
      if (resolves(pairs, Math.abs(gain) / noise, differenceLevel(pairs))
          || resolves(pairs, room / noise, rangeLevel(pairs))) {
        return pairs;
      }
    }
    return 0;
  }

  private static int more(int pairs) {
    return pairs + 1 + pairs / 10;
  }

  private static boolean resolves(int pairs, double deviationsAway, double level) {
    double critical = NORMAL.inverseSurvivalProbability(level / 2);
    double needed = critical + NORMAL.inverseCumulativeProbability(POWER);
    // Guenther's term makes up for estimating the noise from few pairs.
    return deviationsAway * Math.sqrt(pairs - critical * critical / 2) >= needed;
  }
}
