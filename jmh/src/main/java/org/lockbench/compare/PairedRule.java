package org.lockbench.compare;

import java.util.HashMap;
import java.util.Map;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.StandardDeviation;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * A t interval on the log ratios of forks that took turns, at levels that allow for the rows of a
 * table and for a run that looks after every set. {@code PairedRuleTest} simulates such runs, and
 * the constants are as generous as it allows.
 */
final class PairedRule {
  /** Fewer pairs than this may happen to agree, and would look certain. */
  static final int FEWEST_TRUSTED = 6;

  /** The least noise of a pair, where the pairs cannot show their own. */
  static final double ASSUMED_NOISE = 0.10;

  /** Most rows end at about this many pairs, so the looks around it get most of the level. */
  private static final double BEST_LOOK = 14;

  /** With this level at the best look, all looks of one row together err one time in twenty. */
  private static final double ONE_ROW_LEVEL = 0.014;

  /** Shared by the ranges of a large table, each of which may give a false {@code same}. */
  private static final double ALL_RANGES_LEVEL = 0.21;

  /**
   * A table of this many rows halves each row's share again. The stricter a level is, the less the
   * errors of successive looks coincide, and the more it matters that noise is not bell-shaped.
   */
  private static final double LARGE_TABLE = 25;

  /** Any less scatter than this is the rounding of doubles. */
  private static final double NO_SCATTER = 1e-9;

  /** The chance with which the suggested number of pairs should settle a row. */
  private static final double POWER = 0.8;

  private static final int MOST_SUGGESTED = 1_000_000;
  private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);

  private record Quantile(int degreesOfFreedom, double level) {}

  private final Map<Quantile, Double> criticalValues = new HashMap<>();
  private final int comparisons;
  private final boolean sequential;
  private final double tolerance;

  /**
   * Makes the rule for one table.
   *
   * @param comparisons how many comparisons share one chance of a false verdict
   * @param sequential whether the number of pairs depended on the results
   */
  PairedRule(int comparisons, boolean sequential, double tolerance) {
    this.comparisons = comparisons;
    this.sequential = sequential;
    this.tolerance = tolerance;
  }

  /** Takes the logarithm of each pair's speed-up. */
  Estimate estimate(double[] gains) {
    int pairs = gains.length;
    double gain = Mean.of(gains).getAsDouble();
    if (pairs < 2) {
      return new Estimate(
          Math.exp(gain), Double.NaN, Double.NaN, Double.NaN, Estimate.Basis.PAIRED);
    }
    double noise = StandardDeviation.of(gains).getAsDouble();
    if (noise < NO_SCATTER) {
      return interval(gain, ASSUMED_NOISE, pairs, Math.max(pairs, FEWEST_TRUSTED) - 1);
    }
    Estimate seen = interval(gain, noise, pairs, pairs - 1);
    if (pairs >= FEWEST_TRUSTED) {
      return seen;
    }
    // The assumed noise is no estimate from two or three pairs, and is not charged for as one.
    Estimate assumed = interval(gain, ASSUMED_NOISE, pairs, FEWEST_TRUSTED - 1);
    return new Estimate(
        seen.speedup(),
        Math.min(seen.low(), assumed.low()),
        Math.max(seen.high(), assumed.high()),
        Math.max(seen.p(), assumed.p()),
        Estimate.Basis.PAIRED);
  }

  private Estimate interval(double gain, double noise, int pairs, int degreesOfFreedom) {
    double error = noise / Math.sqrt(pairs);
    TDistribution t = TDistribution.of(degreesOfFreedom);
    double critical =
        criticalValues.computeIfAbsent(
            new Quantile(degreesOfFreedom, rangeLevel(pairs)),
            quantile -> t.inverseSurvivalProbability(quantile.level() / 2));
    return new Estimate(
        Math.exp(gain),
        Math.exp(gain - critical * error),
        Math.exp(gain + critical * error),
        2 * t.survivalProbability(Math.abs(gain) / error),
        Estimate.Basis.PAIRED);
  }

  Verdict verdict(Estimate estimate, int pairs) {
    return Judge.verdict(estimate, estimate.p() <= differenceLevel(pairs), tolerance);
  }

  /** The chance, at one look, that the range misses the truth. */
  private double rangeLevel(int pairs) {
    return sequential
        ? weight(pairs) * Math.min(ONE_ROW_LEVEL, ALL_RANGES_LEVEL / comparisons)
        : Judge.ALPHA;
  }

  /** The largest p that counts as a difference. Never above the range's level. */
  private double differenceLevel(int pairs) {
    return sequential
        ? weight(pairs) * ONE_ROW_LEVEL / comparisons / (1 + comparisons / LARGE_TABLE)
        : Judge.ALPHA / comparisons;
  }

  /** Rises to 1, then falls so fast that a run may go on for ever and add next to no risk. */
  private static double weight(int pairs) {
    return Math.min(pairs / BEST_LOOK, Math.pow(BEST_LOOK / pairs, 3));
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
