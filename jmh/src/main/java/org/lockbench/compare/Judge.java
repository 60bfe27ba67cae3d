package org.lockbench.compare;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.Variance;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.lockbench.results.internal.Pairs;

/** Gives verdicts to pairs, at levels that allow for how many share one chance of a false alarm. */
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
  private final ErrorBars errorBars = new ErrorBars();
  private final double tolerance;

  Judge(double tolerance) {
    this.tolerance = tolerance;
  }

  /**
   * All pairs share one chance, except that each table of a run keeps its own. So reading a whole
   * folder gives the verdicts that the run printed.
   */
  List<Row> judge(List<Pair> pairs) {
    return judge(pairs, Judge::table);
  }

  /** All pairs share one chance. */
  List<Row> judgeAsOneTable(List<Pair> pairs) {
    return judge(pairs, pair -> List.of());
  }

  static boolean isOneTable(List<Pair> pairs) {
    return pairs.stream().map(Judge::table).distinct().count() <= 1;
  }

  private static List<Object> table(Pair pair) {
    Side side = pair.candidate();
    String benchmarkClass = side.result().benchmarkClass();
    if (pair.paired()) {
      return List.of(benchmarkClass, pair.mode(), side.source().run().experiment(side.result()));
    }
    return side.source().run().subjects().containsKey(benchmarkClass)
        ? List.of(benchmarkClass)
        : List.of();
  }

  private List<Row> judge(List<Pair> pairs, Function<Pair, List<Object>> table) {
    Row[] rows = new Row[pairs.size()];
    for (List<Integer> places :
        IntStream.range(0, rows.length)
            .boxed()
            .collect(groupingBy(place -> table.apply(pairs.get(place))))
            .values()) {
      List<Row> judged = judgeTable(places.stream().map(pairs::get).toList());
      for (int i = 0; i < places.size(); i++) {
        rows[places.get(i)] = judged.get(i);
      }
    }
    return List.of(rows);
  }

  private List<Row> judgeTable(List<Pair> table) {
    long tests = table.stream().filter(pair -> !pair.paired() && !pair.predicted()).count();
    double strictest = ALPHA / Math.max(1, tests);
    List<Estimate> estimates =
        table.stream()
            .map(pair -> pair.paired() ? Estimate.NONE : estimate(pair, strictest))
            .toList();
    double[] pValues = new double[table.size()];
    Arrays.setAll(pValues, i -> p(table.get(i), estimates.get(i)));
    double cutoff = holmCutoff(pValues);
    // Equal code is called worse in only half of the tests' false alarms. Stalls get the rest.
    long stalled = table.stream().filter(pair -> new Collapse(pair).hasStalls()).count();
    double stallLevel = ALPHA / 2 / Math.max(1, stalled);
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < table.size(); i++) {
      Pair pair = table.get(i);
      Finding finding =
          pair.paired()
              ? paired(pair, table.size())
              : unpaired(pair, estimates.get(i), pValues[i] <= cutoff, strictest);
      rows.add(row(pair, finding, stallLevel, table.size()));
    }
    return rows;
  }

  /** Judges one of so many comparisons without seeing the others. */
  Row judge(Pair pair, int comparisons) {
    double level = ALPHA / comparisons;
    if (pair.paired()) {
      return row(pair, paired(pair, comparisons), level / 2, comparisons);
    }
    Estimate estimate = estimate(pair, level);
    Finding finding = unpaired(pair, estimate, p(pair, estimate) <= level, level);
    return row(pair, finding, level / 2, comparisons);
  }

  private Row row(Pair pair, Finding tested, double stallLevel, int comparisons) {
    Collapse collapse = new Collapse(pair);
    Verdict verdict = collapse.verdict(tested.verdict(), stallLevel, tolerance);
    Finding finding =
        collapse.hasStalls()
            ? new Finding(Estimate.bare(collapse.speedup()), verdict, 0)
            : verdict == tested.verdict() ? tested : new Finding(tested.estimate(), verdict, 0);
    if (!pair.quantity().isScore()) {
      return new Row(pair, finding, List.of(), List.of());
    }
    List<Quantity> parts = Quantity.partsOf(pair.baseline().result());
    List<Row> secondaries =
        parts.stream()
            .flatMap(part -> Pair.of(pair.baseline(), pair.candidate(), part).stream())
            .map(part -> judge(part, comparisons * parts.size()))
            .toList();
    return new Row(pair, finding, CounterChange.of(pair, rankTest), secondaries);
  }

  /** Other rows' results play no part, so that two files give the verdicts of their whole run. */
  private Finding paired(Pair pair, int comparisons) {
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
    return new Finding(estimate, verdict, pairs);
  }

  private Finding unpaired(Pair pair, Estimate estimate, boolean significant, double strictest) {
    // Three seeds a side of equal code fail to overlap one time in ten, so a gap is not enough.
    boolean convincing = pair.predicted() ? estimate.isBeyond(tolerance) : significant;
    Verdict verdict = verdict(estimate, convincing, tolerance);
    int forks = verdict == Verdict.UNDECIDED ? forksToSettle(pair, estimate, strictest) : 0;
    return new Finding(estimate, verdict, forks);
  }

  private double p(Pair pair, Estimate estimate) {
    return estimate.basis() == Estimate.Basis.ERROR_BARS ? errorBars.worstP(pair) : estimate.p();
  }

  /** The choice of test depends on the numbers of forks and rows, never on which would win. */
  private Estimate estimate(Pair pair, double strictest) {
    if (pair.canBeTested()) {
      double[] before = pair.logSpeeds(pair.before());
      double[] after = pair.logSpeeds(pair.after());
      return rankTest.smallestP(before.length, after.length) <= strictest
          ? ranked(before, after)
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

  /**
   * Ranks do not see how far a few forks lie from the rest. Where those belie the ranks' claim,
   * Welch's test takes over, which weighs every fork.
   */
  private Estimate ranked(double[] before, double[] after) {
    Estimate ranks = rankTest.estimate(before, after);
    if (ranks.isWithin(tolerance)) {
      double means = Math.exp(Mean.of(after).getAsDouble() - Mean.of(before).getAsDouble());
      if (means >= ranks.low() && means <= ranks.high()) {
        return ranks;
      }
      Estimate weighed = Welch.estimate(before, after);
      return weighed.isWithin(tolerance) ? ranks : weighed;
    }
    boolean moreWork = meanSpeed(after) > meanSpeed(before);
    boolean belied = moreWork ? ranks.high() < 1 : ranks.low() > 1;
    return belied ? Welch.estimate(before, after) : ranks;
  }

  private static double meanSpeed(double[] logSpeeds) {
    return Arrays.stream(logSpeeds).map(Math::exp).average().orElseThrow();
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
