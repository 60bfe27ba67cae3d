package org.lockbench.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.lockbench.results.Fixtures.metric;
import static org.lockbench.results.Fixtures.predicted;
import static org.lockbench.results.Fixtures.row;
import static org.lockbench.results.Fixtures.steady;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.lockbench.internal.UsageException;
import org.lockbench.results.Fixtures;
import org.lockbench.results.Metric;
import org.lockbench.results.Mode;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;

class VerdictsTest {
  private static final String NAME = "a.B.m";

  static Comparison compare(List<Result> baseline, List<Result> candidate) {
    return Comparer.DEFAULT.compare(
        ResultSet.of("old", baseline), List.of(ResultSet.of("new", candidate)));
  }

  static Row judge(Result baseline, Result candidate) {
    return compare(List.of(baseline), List.of(candidate)).rows().get(0);
  }

  @ParameterizedTest
  @CsvSource({
    "THROUGHPUT, ops/s, 1000, ops/ms, 2, 2, BETTER",
    "THROUGHPUT, ops/min, 60, ops/s, 0.5, 0.5, WORSE",
    "AVERAGE_TIME, us/op, 1, ns/op, 500, 2, BETTER",
    "SAMPLE_TIME, ms/op, 500, s/op, 1, 0.5, WORSE",
    "SINGLE_SHOT, ms/op, 1, us/op, 1000, 1, SAME",
    "THROUGHPUT, ops/s, 100, ops/s, 103, 1.03, SAME"
  })
  void unitsAreConvertedAndDirectionFollowsTheMode(
      Mode mode,
      String unit,
      double before,
      String otherUnit,
      double after,
      double speedup,
      Verdict verdict) {
    Row row =
        judge(
            row(NAME, mode, metric(unit, steady(before))),
            row(NAME, mode, metric(otherUnit, steady(after))));
    assertThat(row.estimate().speedup()).isCloseTo(speedup, within(1e-6));
    assertThat(row.verdict()).isEqualTo(verdict);
  }

  @Test
  void anImpossibleToleranceIsBadUsage() {
    assertThatThrownBy(() -> new Comparer(1)).isInstanceOf(UsageException.class);
    assertThatThrownBy(() -> new Comparer(Double.NaN)).isInstanceOf(UsageException.class);
  }

  @Test
  void noiseIsUndecidedAndSaysWhatWouldSettleIt() {
    Row row = judge(row(NAME, 80, 90, 100, 110, 120), row(NAME, 82, 92, 102, 112, 122));
    assertThat(row.verdict()).isEqualTo(Verdict.UNDECIDED);
    assertThat(row.notes().get(0)).matches("could be \\d+% slower to \\d+% faster");
    assertThat(row.forksToSettle().orElseThrow()).isGreaterThan(100);
  }

  @ParameterizedTest
  @CsvSource({
    "THROUGHPUT, ops/s, 115, BETTER",
    "THROUGHPUT, ops/s, 103, UNDECIDED",
    "THROUGHPUT, ops/s, 100, SAME",
    "AVERAGE_TIME, s/op, 115, WORSE",
    "SAMPLE_TIME, s/op, 115, UNDECIDED"
  })
  void errorBarsStandInForForks(Mode mode, String unit, double score, Verdict verdict) {
    Comparison comparison =
        compare(
            List.of(row(NAME, mode, new Metric(100, 2, unit, List.of()))),
            List.of(row(NAME, mode, new Metric(score, 2, unit, List.of()))));
    assertThat(comparison.rows().get(0).verdict()).isEqualTo(verdict);
    assertThat(comparison.rows().get(0).estimate().p()).isNaN();
    assertThat(comparison.warnings().get(0)).contains("weaker");
    assertThat(comparison.explanation()).doesNotContain("19 times in 20");
  }

  @Test
  void theIterationsOfOneForkDecideOnlyLargeChanges() {
    Result baseline = row(NAME, Mode.THROUGHPUT, new Metric(100, 1, "ops/s", List.of(100.0)));
    assertThat(
            judge(baseline, row(NAME, Mode.THROUGHPUT, new Metric(120, 1, "ops/s", List.of(120.0))))
                .verdict())
        .isEqualTo(Verdict.UNDECIDED);
    assertThat(
            judge(baseline, row(NAME, Mode.THROUGHPUT, new Metric(200, 1, "ops/s", List.of(200.0))))
                .verdict())
        .isEqualTo(Verdict.BETTER);
  }

  @Test
  void aStalledForkIsNotDropped() {
    assertThat(judge(row(NAME, steady(1)), row(NAME, 0, 5, 5.1, 5.2, 5.3, 5.4)).verdict())
        .isEqualTo(Verdict.UNDECIDED);
  }

  @Test
  void warnsOfWelchAndOfUnrulyForks() {
    assertThat(
            compare(List.of(row(NAME, 60, 100, 140)), List.of(row(NAME, 99, 100, 101)))
                .warningsText())
        .contains("Welch", "wide spread");
    assertThat(
            compare(List.of(row(NAME, steady(1))), List.of(row(NAME, 50, 51, 52, 99, 100, 101)))
                .warningsText())
        .contains("two-humped");
    assertThat(compare(List.of(row(NAME, steady(1))), List.of(row(NAME, steady(2)))).warnings())
        .isEmpty();
  }

  @Test
  void reportsUnmatchedAndDuplicateRows() {
    Comparison comparison =
        compare(
            List.of(row(NAME, steady(1)), row("a.B.gone", steady(1)), row("a.B.twice", steady(1))),
            List.of(
                row(NAME, steady(1)),
                row("a.B.twice", steady(1)),
                row("a.B.twice", Mode.THROUGHPUT, new Metric(2, 0, "ops/s", List.of()))));
    assertThat(comparison.rows()).extracting(Row::benchmark).containsExactly(NAME);
    assertThat(comparison.warningsText())
        .contains(
            "B.gone (thrpt, threads=1) in old: no such row in new", "duplicate rows: B.twice");
  }

  @Test
  void noPairsIsAnError() {
    Result other = row(NAME, steady(1)).withParams(Map.of("size", "2"));
    assertThatThrownBy(() -> judge(row(NAME, steady(1)), other))
        .hasMessageStartingWith("no rows pair up");
  }

  @ParameterizedTest
  @FieldSource("org.lockbench.results.Fixtures#FORMATS")
  void pairsRowsAcrossFormats(String name) {
    Comparison comparison =
        compare(
            ResultSet.read(Fixtures.path("maps.json")).rows(),
            ResultSet.read(Fixtures.path(name)).rows());
    assertThat(comparison.rows())
        .hasSize(4)
        .allSatisfy(row -> assertThat(row.estimate().speedup()).isCloseTo(1, within(1e-9)));
  }

  @Test
  void doesNotGuessWhichPackageATableMeant() {
    List<Result> table = ResultSet.read(Fixtures.path("maps.txt")).rows();
    List<Result> rivals =
        List.of(
            row("one.MapBench.load", Mode.SINGLE_SHOT, metric("ms/op", 1)),
            row("two.MapBench.load", Mode.SINGLE_SHOT, metric("ms/op", 2)));
    assertThatThrownBy(() -> compare(rivals, table)).hasMessageContaining("ambiguous");
  }

  @ParameterizedTest
  @CsvSource({"200, BETTER", "50, WORSE", "101, SAME", "105, UNDECIDED"})
  void predictionsAreJudgedWithoutATest(double score, Verdict verdict) {
    Row row = judge(predicted(NAME, steady(100)), predicted(NAME, steady(score)));
    assertThat(row.verdict()).isEqualTo(verdict);
    assertThat(row.verdictText()).isEqualTo("predicted " + verdict.label());
    assertThat(row.estimate().p()).isNaN();
  }

  @Test
  void aPredictionAgainstAMeasurementGetsNoVerdict() {
    Row row = judge(row(NAME, steady(1)), predicted(NAME, steady(10)));
    assertThat(row.verdict()).isEqualTo(Verdict.UNDECIDED);
    assertThat(row.estimate().speedup()).isCloseTo(10, within(1e-9));
    assertThat(row.estimate().p()).isNaN();
  }

  @Test
  void predictionsAreNeverPooledWithMeasurements() {
    Comparison comparison =
        compare(
            List.of(row(NAME, steady(1)), row("a.B.n", steady(1)), predicted(NAME, steady(1))),
            List.of(row(NAME, steady(2)), row("a.B.n", steady(8)), predicted(NAME, steady(100))));
    assertThat(comparison.tables())
        .extracting(Table::title)
        .containsExactly("B: new against old", "B: new against old (predicted)");
    assertThat(comparison.tables().get(0).geometricMeans().get("new")).isCloseTo(4, within(1e-9));
    assertThat(comparison.summary()).isEqualTo("2 better, 1 predicted better.");
  }
}
