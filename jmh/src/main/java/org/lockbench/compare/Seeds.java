package org.lockbench.compare;

import org.lockbench.results.Metric;

/** Compares predictions. Their seeds sample a model and not a machine, so nothing is tested. */
final class Seeds {
  private Seeds() {}

  /** The ratio of the medians, in the range of ratios that any two seeds give. */
  static Estimate estimate(Pair pair) {
    Metric above = pair.above();
    Metric below = pair.below();
    if (!Pair.isMeasurement(above.median()) || !Pair.isMeasurement(below.median())) {
      return Estimate.NONE;
    }
    double speedup = above.median() / below.median();
    double[] tops = above.finiteForks();
    double[] bottoms = below.finiteForks();
    if (pair.mixed() || tops.length == 0 || bottoms.length == 0) {
      return Estimate.bare(speedup);
    }
    return new Estimate(
        speedup,
        tops[0] / bottoms[bottoms.length - 1],
        tops[tops.length - 1] / bottoms[0],
        Double.NaN,
        Estimate.Basis.SEEDS);
  }
}
