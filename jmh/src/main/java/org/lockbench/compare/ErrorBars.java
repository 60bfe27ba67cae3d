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

  /**
   * The iterations of one fork say nothing about the next fork, and contended scores move by up to
   * 19% between forks. With errors of this share, only a change of nearly twofold gets a verdict.
   */
  static final double LEAST_ONE_FORK_ERROR = 0.30;

  private ErrorBars() {}

  static Estimate estimate(Pair pair) {
    Metric above = pair.mode().higherIsBetter() ? pair.after() : pair.before();
    Metric below = pair.mode().higherIsBetter() ? pair.before() : pair.after();
    if (!Pair.isMeasurement(above.score()) || !Pair.isMeasurement(below.score())) {
      return Estimate.NONE;
    }
    double speedup = above.score() / below.score();
    if (!(above.error() >= 0 && below.error() >= 0)) {
      return Estimate.bare(speedup);
    }
    double aboveError = Math.max(above.error(), leastError(pair) * above.score());
    double belowError = Math.max(below.error(), leastError(pair) * below.score());
    return new Estimate(
        speedup,
        Math.max(0, above.score() - aboveError) / (below.score() + belowError),
        (above.score() + aboveError) / Math.max(0, below.score() - belowError),
        Double.NaN,
        Estimate.Basis.ERROR_BARS);
  }

  private static double leastError(Pair pair) {
    if (pair.hasLoneFork()) {
      return LEAST_ONE_FORK_ERROR;
    }
    return pair.mode() == Mode.SAMPLE_TIME ? LEAST_SAMPLE_ERROR : 0;
  }
}
