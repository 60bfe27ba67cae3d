package org.lockbench.compare;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.StandardDeviation;
import org.apache.commons.statistics.descriptive.Variance;
import org.lockbench.results.Metric;
import org.lockbench.results.Mode;

/** Collects the reasons to doubt a comparison: weak tests, unlike machines and unruly forks. */
final class Doubts {
  /** Forks are wide when their standard deviation is more than this share of their mean. */
  private static final double WIDE = 0.15;

  private static final int FORKS_IN_A_HUMP = 3;
  private static final double HUMP_DISTANCE = Math.log(1.1);

  /** Cutting a single bell curve in two leaves halves about three deviations apart. */
  private static final double HUMP_DEVIATIONS = 6;

  private final Set<String> warnings = new LinkedHashSet<>();

  private Doubts() {}

  static Set<String> about(List<Row> rows) {
    Doubts doubts = new Doubts();
    doubts.warnOf(
        rows.stream().filter(row -> row.pair().mixed()).toList(),
        "one side is predicted and the other measured, so there is a ratio but no verdict");
    List<Row> measured = rows.stream().filter(row -> !row.predicted()).toList();
    measured.forEach(row -> doubts.checkSetting(row.pair()));
    doubts.checkTests(measured);
    for (Row row : measured) {
      doubts.checkForks(row.pair(), row.pair().baseline(), row.pair().before());
      doubts.checkForks(row.pair(), row.pair().candidate(), row.pair().after());
      if (row.pair().paired()) {
        doubts.checkRatios(row.pair());
      }
    }
    return doubts.warnings;
  }

  private void checkTests(List<Row> rows) {
    List<Row> weak = resting(rows, Estimate.Basis.ERROR_BARS);
    warnOf(
        resting(rows, Estimate.Basis.PAIRED).stream()
            .filter(row -> row.pair().shared().size() < PairedRule.FEWEST_TRUSTED)
            // A run that stops rows as they are decided may have meant this one to end here.
            .filter(
                row -> row.verdict() == Verdict.UNDECIDED || !row.candidate().pairs().sequential())
            .toList(),
        "fewer than "
            + PairedRule.FEWEST_TRUSTED
            + " pairs cannot show their noise, so only gross differences get a verdict");
    warnOf(
        resting(rows, Estimate.Basis.WELCH),
        "the forks are too few or too uneven for the rank test, so Welch's test was used, which"
            + " assumes bell-shaped noise; ten forks are safer");
    warnOf(
        weak,
        "no scores from two or more forks, so the verdict rests on JMH's error bars. That is"
            + " weaker: they miss the noise between runs. Measure with -f 10 -rf json");
    warnOf(
        weak.stream().filter(row -> row.pair().hasLoneFork()).toList(),
        "one fork cannot show that noise, and up to five samples count as one, so the error bars were widened to at least "
            + Numbers.percent(ErrorBars.LEAST_ONE_FORK_ERROR));
    warnOf(
        weak.stream()
            .filter(row -> row.baseline().mode() == Mode.SAMPLE_TIME && !row.pair().hasLoneFork())
            .toList(),
        "sample mode's error bars are far too narrow, and were widened to at least "
            + Numbers.percent(ErrorBars.LEAST_SAMPLE_ERROR));
    warnOf(
        resting(rows, Estimate.Basis.NONE).stream()
            .filter(row -> row.verdict() == Verdict.UNDECIDED)
            .filter(row -> !new Collapse(row.pair()).hasStalls())
            .toList(),
        "no verdict is possible without usable scores and either forks or error bars");
  }

  private static List<Row> resting(List<Row> rows, Estimate.Basis basis) {
    return rows.stream().filter(row -> row.estimate().basis() == basis).toList();
  }

  private void warnOf(List<Row> rows, String doubt) {
    if (!rows.isEmpty()) {
      warnings.add(rows.size() + (rows.size() == 1 ? " row: " : " rows: ") + doubt);
    }
  }

  private void checkSetting(Pair pair) {
    Side baseline = pair.baseline();
    Side candidate = pair.candidate();
    if (baseline.source().run().quick() || candidate.source().run().quick()) {
      warnings.add("measured with --quick, which is too short to decide anything");
    }
    Conditions.between(baseline, candidate).forEach(each -> warnings.add(each.describe()));
  }

  private void checkForks(Pair pair, Side side, Metric metric) {
    double[] logs = pair.logSpeeds(metric);
    double[] forks = metric.finiteForks();
    String doubt = null;
    if (logs.length < metric.forks().size()) {
      doubt =
          (metric.forks().size() - logs.length)
              + " of "
              + metric.forks().size()
              + " forks did no work or have no usable score";
    } else if (!pair.paired() && hasTwoHumps(logs)) {
      doubt =
          "two-humped fork scores, as if runs settle in a fast or a slow state, " + span(metric);
    } else if (!pair.paired()
        && forks.length > 1
        && StandardDeviation.of(forks).getAsDouble() > WIDE * Mean.of(forks).getAsDouble()) {
      doubt = "wide spread of fork scores, " + span(metric);
    }
    if (doubt != null) {
      String where = side.name().equals(side.source().name()) ? " in " + side.name() : "";
      warnings.add(side.result().describe() + where + ": " + doubt);
    }
  }

  /** The machine's drift spreads paired forks, and does no harm: it cancels in their ratios. */
  private void checkRatios(Pair pair) {
    double[] gains = Arrays.stream(pair.gains()).sorted().toArray();
    boolean humps = hasTwoHumps(gains);
    if (humps || (gains.length > 1 && StandardDeviation.of(gains).getAsDouble() > WIDE)) {
      warnings.add(
          "%s against %s: %s, from %s to %s"
              .formatted(
                  pair.candidate().result().describe(),
                  pair.baseline().name(),
                  humps
                      ? "two-humped ratios of pairs, as if JVMs settle in a fast or a slow state"
                      : "wide spread of the ratios of pairs",
                  Numbers.speedup(Math.exp(gains[0])),
                  Numbers.speedup(Math.exp(gains[gains.length - 1]))));
    }
  }

  private static String span(Metric metric) {
    double[] forks = metric.finiteForks();
    return "from %s to %s %s"
        .formatted(Numbers.score(forks[0]), Numbers.score(forks[forks.length - 1]), metric.unit());
  }

  /** Takes logarithms in order, rising or falling, and tries each place to cut them in two. */
  static boolean hasTwoHumps(double[] logs) {
    for (int cut = FORKS_IN_A_HUMP; cut <= logs.length - FORKS_IN_A_HUMP; cut++) {
      double[] first = Arrays.copyOfRange(logs, 0, cut);
      double[] second = Arrays.copyOfRange(logs, cut, logs.length);
      double distance = Math.abs(Mean.of(first).getAsDouble() - Mean.of(second).getAsDouble());
      if (distance > HUMP_DISTANCE
          && distance
              > HUMP_DEVIATIONS
                  * Math.sqrt((squares(first) + squares(second)) / (logs.length - 2))) {
        return true;
      }
    }
    return false;
  }

  private static double squares(double[] values) {
    return Variance.of(values).getAsDouble() * (values.length - 1);
  }
}
