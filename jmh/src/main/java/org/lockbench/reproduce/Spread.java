package org.lockbench.reproduce;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.statistics.inference.MannWhitneyUTest;

/** How far runs lie from their own build's median, pooled over several builds. */
record Spread(List<List<Double>> runsByBuild) {
  private static final double ALPHA = 0.05;

  /** The mean distance as a share of the median, or NaN without runs. */
  double size() {
    return Math.expm1(Arrays.stream(distances()).average().orElse(Double.NaN));
  }

  /** Below zero if this is convincingly the narrower, above if the wider, and otherwise zero. */
  int against(Spread other) {
    double[] own = distances();
    double[] others = other.distances();
    if (own.length == 0 || others.length == 0) {
      return 0;
    }
    var test = MannWhitneyUTest.withDefaults().test(own, others);
    return test.getPValue() <= ALPHA
        ? Double.compare(test.getStatistic(), own.length * (others.length / 2.0))
        : 0;
  }

  /** Each build's nearest run is left out: it defines the median, and so says nothing. */
  private double[] distances() {
    return runsByBuild.stream()
        .flatMapToDouble(
            runs -> {
              double median = Figures.median(runs);
              return runs.stream()
                  .mapToDouble(run -> Math.abs(Math.log(run / median)))
                  .sorted()
                  .skip(1);
            })
        .toArray();
  }
}
