package org.lockbench.compare;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.commons.statistics.descriptive.Variance;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.lockbench.results.internal.Pairs;

/** Gives verdicts to the pairs of one benchmark class, which share one chance of a false alarm. */
final class Judge {
  static final double ALPHA = 0.05;

  /** The chance with which the suggested number of forks should settle a row. */
  private static final double POWER = 0.8;

  /** The rank test needs this many forks for each one that a t-test would. */
  private static final double RANK_TEST_COST = Math.PI / 3;

  /** The scatter of two or three forks is often far below the truth, and would promise too much. */
  private static final int FEWEST_SUGGESTED = 10;

  private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);

  private final RankTest rankTest = new RankTest();
  private final double tolerance;

  Judge(double tolerance) {
    this.tolerance = tolerance;
  }

  List<Row> judge(List<Pair> family) {
    Map<List<Object>, Long> pairedTests =
        family.stream().filter(Pair::paired).collect(groupingBy(Judge::table, counting()));
    List<Pair> unpaired = family.stream().filter(pair -> !pair.paired()).toList();
    double strictest = ALPHA / Math.max(1, unpaired.stream().filter(Pair::canBeTested).count());
    List<Estimate> estimates = unpaired.stream().map(pair -> estimate(pair, strictest)).toList();
    double cutoff = holmCutoff(estimates.stream().mapToDouble(Estimate::p).toArray());
    Iterator<Estimate> next = estimates.iterator();
    List<Row> rows = new ArrayList<>();
    for (Pair pair : family) {
      rows.add(
          pair.paired()
              ? pairedRow(pair, pairedTests.getOrDefault(table(pair), 1L).intValue())
              : unpairedRow(pair, next.next(), cutoff, strictest));
    }
    return rows;
  }

  /** Counted as narrowly as any run counts, so that reading a whole folder changes no verdict. */
  private static List<Object> table(Pair pair) {
    Side side = pair.candidate();
    return List.of(pair.mode(), side.source().run().experiment(side.result()));
  }

  /** Judges one of so many comparisons without seeing the others. */
  Row judge(Pair pair, int comparisons) {
    double level = ALPHA / comparisons;
    return pair.paired()
        ? pairedRow(pair, comparisons)
        : unpairedRow(pair, estimate(pair, level), level, level);
  }

  /** Other rows' results play no part, so that two files give the verdicts of their whole run. */
  private Row pairedRow(Pair pair, int comparisons) {
    Pairs before = pair.baseline().result().pairs();
    Pairs after = pair.candidate().result().pairs();
    PairedRule rule =
        new PairedRule(
            Math.max(comparisons, Math.max(before.tableRows(), after.tableRows())),
            before.sequential() || after.sequential(),
            tolerance);
    double[] gains = pair.gains();
    Estimate estimate = pair.isOneMeasurement() ? Estimate.ITSELF : rule.estimate(gains);
    Verdict verdict = rule.verdict(estimate, gains.length);
    int pairs = verdict == Verdict.UNDECIDED ? rule.pairsToSettle(gains) : 0;
    return new Row(pair, estimate, verdict, pairs, CounterChange.of(pair, rankTest));
  }

  private Row unpairedRow(Pair pair, Estimate estimate, double cutoff, double strictest) {
    Verdict verdict = verdict(estimate, isConvincing(estimate, cutoff), tolerance);
    int forks = verdict == Verdict.UNDECIDED ? forksToSettle(pair, estimate, strictest) : 0;
    return new Row(pair, estimate, verdict, forks, CounterChange.of(pair, rankTest));
  }

  /** The choice of test depends on the numbers of forks and rows, never on which would win. */
  private Estimate estimate(Pair pair, double strictest) {
    if (pair.canBeTested()) {
      double[] before = pair.logSpeeds(pair.before());
      double[] after = pair.logSpeeds(pair.after());
      return rankTest.smallestP(before.length, after.length) <= strictest
          ? rankTest.estimate(before, after)
          : Welch.estimate(before, after);
    }
    if (pair.hasBrokenFork()) {
      return Estimate.NONE;
    }
    if (pair.predicted()) {
      return Seeds.estimate(pair);
    }
    Estimate bars = ErrorBars.estimate(pair);
    boolean quick =
        pair.baseline().source().run().quick() || pair.candidate().source().run().quick();
    return quick ? Estimate.bare(bars.speedup()) : bars;
  }

  /** The largest p that Holm's procedure accepts as a difference, or -1. Ignores NaN. */
  static double holmCutoff(double[] pValues) {
    double[] sorted = Arrays.stream(pValues).filter(p -> !Double.isNaN(p)).sorted().toArray();
    double cutoff = -1;
    for (int i = 0; i < sorted.length && sorted[i] <= ALPHA / (sorted.length - i); i++) {
      cutoff = sorted[i];
    }
    return cutoff;
  }

  private boolean isConvincing(Estimate estimate, double cutoff) {
    return switch (estimate.basis()) {
      case MANN_WHITNEY, WELCH, PAIRED -> estimate.p() <= cutoff;
      case ERROR_BARS -> true;
      // Three seeds a side of equal code fail to overlap one time in ten, so a gap is not enough.
      case SEEDS -> estimate.isBeyond(tolerance);
      case NONE -> false;
    };
  }

  static Verdict verdict(Estimate estimate, boolean convincing, double tolerance) {
    if (estimate.isWithin(tolerance)) {
      return Verdict.SAME;
    }
    if (convincing && estimate.excludesNoChange()) {
      return estimate.low() > 1 ? Verdict.BETTER : Verdict.WORSE;
    }
    return Verdict.UNDECIDED;
  }

  /** Forks a side to show the observed difference, or that there is none, whichever is cheaper. */
  private int forksToSettle(Pair pair, Estimate estimate, double strictest) {
    if (Double.isNaN(estimate.p())) {
      return 0;
    }
    double[] before = pair.logSpeeds(pair.before());
    double[] after = pair.logSpeeds(pair.after());
    double variance = Variance.of(before).getAsDouble() + Variance.of(after).getAsDouble();
    double gain = Math.log(estimate.speedup());
    double room = Math.min(Math.log1p(tolerance) - gain, gain - Math.log1p(-tolerance));
    double forks =
        Math.min(
            forksToResolve(Math.abs(gain), variance, strictest),
            forksToResolve(Math.max(0, room), variance, ALPHA));
    if (!Double.isFinite(forks)) {
      return 0;
    }
    // The formula can ask for no more than there already are, which has just proved too few.
    double least = Math.max(FEWEST_SUGGESTED, 1.5 * Math.min(before.length, after.length));
    return (int) Math.ceil(Math.max(forks, least));
  }

  private static double forksToResolve(double distance, double variance, double alpha) {
    double critical = NORMAL.inverseSurvivalProbability(alpha / 2);
    double deviations = critical + NORMAL.inverseCumulativeProbability(POWER);
    // Guenther's term makes up for estimating the variance from few forks.
    double smallSample = critical * critical / 4;
    return RANK_TEST_COST * variance * Math.pow(deviations / distance, 2) + smallSample;
  }
}
