package org.lockbench.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lockbench.results.Fixtures.row;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lockbench.results.ResultSet;

class StatisticsTest {
  // Robert Haas's runs in the pgsql-hackers thread on buffer pins: pgbench -S, 64 clients,
  // prewarmed, in transactions per second.
  private static final double[] MASTER = {
    427211.917303,
    427796.174209,
    435601.396857,
    436581.431219,
    442329.269335,
    446438.814270,
    449970.003595,
    450085.123059,
    456231.229966
  };
  private static final double[] ANDRES = {
    425513.771259,
    429219.907952,
    433838.084721,
    451354.257738,
    494735.045808,
    495301.319716,
    517166.054466,
    531655.887669,
    546984.476602
  };
  private static final double[] AT_3FED4174 = {
    413239.471751,
    428996.202541,
    488206.103941,
    493788.533491,
    497953.728875,
    498074.092686,
    501719.406720,
    508880.505416,
    509868.266778
  };
  private static final double[] AT_6150A1B0 = {
    421589.299889,
    438765.851782,
    440601.270742,
    440649.818900,
    443033.460295,
    447317.269583,
    452831.480337,
    456387.316178,
    460140.159903
  };

  private final Random random = new Random(2016);

  @Test
  void thePinMailsRunsGiveItsExactPValues() {
    Row patch = VerdictsTest.judge(row("a.B.m", MASTER), row("a.B.m", ANDRES));
    assertThat(patch.estimate().p()).isCloseTo(0.1615, within(0.00005));
    assertThat(patch.verdict()).isEqualTo(Verdict.UNDECIDED);
    Row commit = VerdictsTest.judge(row("a.B.m", AT_3FED4174), row("a.B.m", AT_6150A1B0));
    assertThat(commit.estimate().p()).isCloseTo(0.0400, within(0.00005));
    assertThat(commit.verdict()).isEqualTo(Verdict.WORSE);
  }

  /** Nine forks a side have the critical U of 17 in the printed tables of the test. */
  @Test
  void theEstimateIsTheMiddleOfAllRatios() {
    double[] ratios =
        Arrays.stream(MASTER)
            .flatMap(before -> Arrays.stream(ANDRES).map(after -> after / before))
            .sorted()
            .toArray();
    Estimate estimate = VerdictsTest.judge(row("a.B.m", MASTER), row("a.B.m", ANDRES)).estimate();
    assertThat(new double[] {estimate.low(), estimate.speedup(), estimate.high()})
        .containsExactly(new double[] {ratios[17], ratios[40], ratios[63]}, within(1e-9));
  }

  @ParameterizedTest
  @CsvSource({
    "10, 12, false",
    "10, 12, true",
    "10, 1, false",
    "5, 7, false",
    "3, 4, false",
    "2, 4, false"
  })
  void identicalCodeDiffersInAtMostOneTableInTwenty(int forks, int rows, boolean twoHumps) {
    int tables = 2000;
    DoubleSupplier fork = () -> noisy(twoHumps && random.nextBoolean() ? 0.5 : 1);
    long alarms =
        IntStream.range(0, tables)
            .filter(
                unused ->
                    table(rows, forks, fork, fork).stream()
                        .anyMatch(
                            row ->
                                row.verdict() == Verdict.BETTER || row.verdict() == Verdict.WORSE))
            .count();
    assertThat(alarms).isBetween(1L, tables / 20L);
  }

  @Test
  void aDropToSevenTenthsIsFoundInNineRowsOfTen() {
    List<Row> rows =
        IntStream.range(0, 100)
            .boxed()
            .flatMap(unused -> table(12, 10, () -> noisy(1), () -> noisy(0.7)).stream())
            .toList();
    assertThat(rows.stream().filter(row -> row.verdict() == Verdict.WORSE).count())
        .isGreaterThanOrEqualTo(rows.size() * 9L / 10);
    assertThat(
            rows.stream()
                    .filter(row -> row.estimate().low() <= 0.7 && 0.7 <= row.estimate().high())
                    .count()
                / (double) rows.size())
        .isBetween(0.94, 0.975);
  }

  @Test
  void aLoneDropAmongTwelveRowsIsFoundNineTimesInTen() {
    int found = 0;
    for (int i = 0; i < 200; i++) {
      int[] drawn = {0};
      Row first = table(12, 10, () -> noisy(1), () -> noisy(drawn[0]++ < 10 ? 0.7 : 1)).get(0);
      found += first.verdict() == Verdict.WORSE ? 1 : 0;
    }
    assertThat(found).isGreaterThanOrEqualTo(180);
  }

  @ParameterizedTest
  @CsvSource({"5, 6, MANN_WHITNEY", "5, 7, WELCH", "3, 1, WELCH", "4, 1, MANN_WHITNEY"})
  void aTenfoldChangeIsDecidedWithFewForks(int forks, int rows, Estimate.Basis basis) {
    assertThat(table(rows, forks, () -> noisy(1), () -> noisy(10)))
        .hasSize(rows)
        .allSatisfy(
            row -> {
              assertThat(row.estimate().basis()).isEqualTo(basis);
              assertThat(row.verdict()).isEqualTo(Verdict.BETTER);
            });
  }

  /** The logs are 1, 2, 3 and 4, 5, 6: t = 3.674 with four degrees of freedom. */
  @Test
  void welchWorksOnLogarithms() {
    Estimate estimate =
        VerdictsTest.judge(
                row("a.B.m", DoubleStream.of(1, 2, 3).map(Math::exp).toArray()),
                row("a.B.m", DoubleStream.of(4, 5, 6).map(Math::exp).toArray()))
            .estimate();
    assertThat(estimate.p()).isCloseTo(0.02131, within(0.00001));
    assertThat(Math.log(estimate.low())).isCloseTo(3 - 2.7764 * Math.sqrt(2.0 / 3), within(0.001));
  }

  @Test
  void holmStopsAtTheFirstFailure() {
    assertThat(Judge.holmCutoff(new double[] {0.04, 0.01, Double.NaN, 0.02})).isEqualTo(0.04);
    assertThat(Judge.holmCutoff(new double[] {0.04, 0.01, 0.03})).isEqualTo(0.01);
    assertThat(Judge.holmCutoff(new double[] {0.03, 0.03})).isNegative();
  }

  private double noisy(double score) {
    return score * (1 + 0.11 * random.nextGaussian());
  }

  private static List<Row> table(int rows, int forks, DoubleSupplier before, DoubleSupplier after) {
    return Comparer.DEFAULT
        .compare(side(rows, forks, before), List.of(side(rows, forks, after)))
        .rows();
  }

  private static ResultSet side(int rows, int forks, DoubleSupplier fork) {
    return ResultSet.of(
        "side",
        IntStream.range(0, rows)
            .mapToObj(i -> row("a.B.m" + i, DoubleStream.generate(fork).limit(forks).toArray()))
            .toList());
  }
}
