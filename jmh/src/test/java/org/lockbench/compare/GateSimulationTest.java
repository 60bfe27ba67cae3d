package org.lockbench.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lockbench.results.Fixtures.metric;
import static org.lockbench.results.Fixtures.row;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.statistics.descriptive.StandardDeviation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lockbench.compare.internal.Gate;
import org.lockbench.results.Metric;
import org.lockbench.results.Result;
import org.lockbench.results.internal.Pairs;

/** Simulates suites of one row for each class, with 8% of noise between forks. */
class GateSimulationTest {
  /** Give a larger number to print the table of docs/comparing.md. */
  private static final int SCALE = Integer.getInteger("lockbench.simulationScale", 1);

  private static final double NOISE = 0.08;
  private static final int MOST_PAIRS = 40;

  /** The width of JMH's 99.9% interval over 25 iterations, in standard errors. */
  private static final double JMH_WIDTH = 3.745;

  enum Design {
    THREE_FORKS,
    FIVE_FORKS,
    TEN_FORKS,
    /** Ten forks, each of which does no work one time in ten. */
    STALLS,
    /** Twenty forks with 1% of noise, each of which is ten times slower one time in ten. */
    COLLAPSES,
    /** A table of five forks of five iterations. */
    ERROR_BARS,
    TEN_PAIRS,
    /** Pairs until the row is decided, as in a run that is a gate. */
    UNTIL_DECIDED
  }

  private final SplittableRandom random = new SplittableRandom(16);

  @ParameterizedTest
  @EnumSource
  void identicalCodeFailsAtMostOneTimeInTwenty(Design design) {
    for (int rows : new int[] {1, 30, 300}) {
      int suites = SCALE * Math.max(10, 600 / rows);
      double failed = failures(design, rows, 1, suites);
      print(design, rows, 1, failed);
      assertThat(failed).as("%s rows", rows).isLessThan(0.05 + 2 * Math.sqrt(0.05 * 0.95 / suites));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"FIVE_FORKS", "TEN_FORKS", "ERROR_BARS", "TEN_PAIRS", "UNTIL_DECIDED"})
  void oneClassAtHalfItsSpeedFails(Design design) {
    double failed = failures(design, 30, 0.5, 20 * SCALE);
    print(design, 30, 0.5, failed);
    assertThat(failed).isGreaterThanOrEqualTo(0.9);
  }

  @Test
  void theSimulationCatchesAGateThatGivesEachClassItsOwnChance() {
    long failed =
        IntStream.range(0, 40)
            .filter(unused -> !suite(Design.TEN_PAIRS, 30, 1).regressions(0.05).isEmpty())
            .count();
    assertThat(failed).isGreaterThan(8);
  }

  private double failures(Design design, int rows, double firstSpeed, int suites) {
    return IntStream.range(0, suites)
            .filter(unused -> !new Gate(suite(design, rows, firstSpeed), 0.05, false).passes())
            .count()
        / (double) suites;
  }

  private Comparison suite(Design design, int rows, double firstSpeed) {
    List<Result> before = new ArrayList<>();
    List<Result> after = new ArrayList<>();
    PairedRule rule = new PairedRule(rows, true, 0.05);
    for (int i = 0; i < rows; i++) {
      double[] first = forks(design, 1);
      double[] second = forks(design, i == 0 ? firstSpeed : 1);
      int taken = design == Design.UNTIL_DECIDED ? pairsTaken(rule, first, second) : first.length;
      before.add(result(design, "a.Class" + i + ".m", Arrays.copyOf(first, taken), rows));
      after.add(result(design, "a.Class" + i + ".m", Arrays.copyOf(second, taken), rows));
    }
    return VerdictsTest.compare(before, after);
  }

  private double[] forks(Design design, double speed) {
    int count =
        switch (design) {
          case THREE_FORKS -> 3;
          case FIVE_FORKS, ERROR_BARS -> 5;
          case TEN_FORKS, STALLS, TEN_PAIRS -> 10;
          case COLLAPSES -> 20;
          case UNTIL_DECIDED -> MOST_PAIRS;
        };
    double noise = design == Design.COLLAPSES ? 0.01 : NOISE;
    double mishap = design == Design.STALLS ? 0 : design == Design.COLLAPSES ? 0.1 : 1;
    return DoubleStream.generate(() -> speed * (1 + noise * random.nextGaussian()))
        .map(fork -> random.nextInt(10) == 0 ? fork * mishap : fork)
        .limit(count)
        .toArray();
  }

  private static int pairsTaken(PairedRule rule, double[] before, double[] after) {
    int pairs = PairedRule.FEWEST_TRUSTED;
    for (; pairs < MOST_PAIRS; pairs++) {
      double[] gains =
          IntStream.range(0, pairs).mapToDouble(i -> Math.log(after[i] / before[i])).toArray();
      if (rule.verdict(rule.estimate(gains), pairs) != Verdict.UNDECIDED) {
        break;
      }
    }
    return pairs;
  }

  private static Result result(Design design, String name, double[] forks, int rows) {
    Metric metric = metric("ops/s", forks);
    List<String> sets = IntStream.range(0, forks.length).mapToObj(set -> "s" + set).toList();
    return switch (design) {
      case TEN_PAIRS -> row(name, forks).withPrimary(metric, new Pairs(sets, 1, false));
      case UNTIL_DECIDED -> row(name, forks).withPrimary(metric, new Pairs(sets, rows, true));
      case ERROR_BARS -> {
        double[] iterations = IntStream.range(0, 25).mapToDouble(i -> forks[i / 5]).toArray();
        double error = JMH_WIDTH * StandardDeviation.of(iterations).getAsDouble() / 5;
        yield Rows.inTable(name, metric.score(), error, 25);
      }
      default -> row(name, forks);
    };
  }

  private static void print(Design design, int rows, double speed, double failed) {
    if (SCALE > 1) {
      System.out.printf(
          Locale.ROOT, "%s, %s rows, one at %sx: %.1f%% fail%n", design, rows, speed, 100 * failed);
    }
  }
}
