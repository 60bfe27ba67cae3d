package org.lockbench.compare;

import org.lockbench.results.Metric;
import org.lockbench.results.Mode;

/** The weakest comparison: the range of ratios that two scores and their error bars allow. */
final class ErrorBars {
  /**
   * In sample mode JMH counts each timed call as independent, so that its error says nothing about
   * a second run. It is raised to this share of the score.
   */
  static final double LEAST_SAMPLE_ERROR = 0.10;

  private ErrorBars() {}

  static Estimate estimate(Mode mode, Metric baseline, Metric candidate) {
    Metric above = mode.higherIsBetter() ? candidate : baseline;
    Metric below = mode.higherIsBetter() ? baseline : candidate;
    if (!isMeasurement(mode, above.score()) || !isMeasurement(mode, below.score())) {
      return Estimate.NONE;
    }
    double speedup = above.score() / below.score();
    double aboveError = error(mode, above);
    double belowError = error(mode, below);
    if (Double.isNaN(speedup) || !(aboveError >= 0 && belowError >= 0)) {
      return Estimate.bare(speedup);
    }
    return new Estimate(
        speedup,
        Math.max(0, above.score() - aboveError) / (below.score() + belowError),
        (above.score() + aboveError) / Math.max(0, below.score() - belowError),
        Double.NaN,
        Estimate.Basis.ERROR_BARS);
  }

  /** A benchmark can do no work in a second, but cannot do its work in no time. */
  static boolean isMeasurement(Mode mode, double score) {
    return Double.isFinite(score) && (score > 0 || (score == 0 && mode.higherIsBetter()));
  }

  private static double error(Mode mode, Metric metric) {
    return mode == Mode.SAMPLE_TIME
        ? Math.max(metric.error(), LEAST_SAMPLE_ERROR * metric.score())
        : metric.error();
  }
}
