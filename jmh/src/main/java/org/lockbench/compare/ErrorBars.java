package org.lockbench.compare;

import java.util.HashMap;
import java.util.Map;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.TDistribution;
import org.apache.commons.statistics.inference.TTest;
import org.lockbench.results.Metric;
import org.lockbench.results.Mode;
import org.lockbench.results.internal.Setup;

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

  /** JMH's default number of forks, and of iterations in each. */
  private static final int USUAL_COUNT = 5;

  /** The chance on each side that JMH's interval leaves out. */
  private static final double JMH_TAIL = 0.0005;

  private final Map<Long, Double> criticalValues = new HashMap<>();

  static Estimate estimate(Pair pair) {
    return estimate(pair, leastError(pair));
  }

  private static Estimate estimate(Pair pair, double leastError) {
    Metric above = pair.above();
    Metric below = pair.below();
    if (!Pair.isMeasurement(above.score()) || !Pair.isMeasurement(below.score())) {
      return Estimate.NONE;
    }
    double speedup = above.score() / below.score();
    if (!(above.error() >= 0 && below.error() >= 0)) {
      return Estimate.bare(speedup);
    }
    double aboveError = Math.max(above.error(), leastError * above.score());
    double belowError = Math.max(below.error(), leastError * below.score());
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

  /**
   * The chance that equal code parts two bars this far, if all their scatter lies between forks.
   * JMH counts iterations as independent, so in a large suite some bars always part.
   */
  double worstP(Pair pair) {
    if (!estimate(pair).excludesNoChange()) {
      return 1;
    }
    if (estimate(pair, LEAST_ONE_FORK_ERROR).excludesNoChange()) {
      return 0;
    }
    double gain = Math.abs(Math.log(pair.after().score() / pair.before().score()));
    if (pair.mode() == Mode.SAMPLE_TIME) {
      // Each widened bar is taken for two standard errors.
      return 2
          * NormalDistribution.of(0, LEAST_SAMPLE_ERROR / Math.sqrt(2)).survivalProbability(gain);
    }
    Setup first = pair.baseline().result().setup();
    Setup second = pair.candidate().result().setup();
    double before = forkVariance(pair.before(), first);
    double after = forkVariance(pair.after(), second);
    return before + after == 0
        ? 0
        : TTest.withDefaults()
            .test(0, before, forks(first), gain, after, forks(second))
            .getPValue();
  }

  /** The most by which the forks' logarithms can vary, given JMH's error; 0 without a count. */
  private double forkVariance(Metric metric, Setup setup) {
    long samples = samples(setup);
    if (samples < 2) {
      return 0;
    }
    double critical =
        criticalValues.computeIfAbsent(
            samples, count -> TDistribution.of(count - 1.0).inverseSurvivalProbability(JMH_TAIL));
    double standardError = metric.error() / metric.score() / critical;
    return standardError * standardError * (samples - 1) * forks(setup) / (forks(setup) - 1);
  }

  private static long samples(Setup setup) {
    return setup.samples() > 0
        ? setup.samples()
        : (long) setup.forks() * setup.measurement().iterations();
  }

  private static long forks(Setup setup) {
    long guess = Math.min(USUAL_COUNT, samples(setup) / USUAL_COUNT);
    return Math.max(2, setup.forks() > 0 ? setup.forks() : guess);
  }
}
