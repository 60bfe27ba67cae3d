package org.lockbench.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lockbench.compare.VerdictsTest.compare;
import static org.lockbench.compare.VerdictsTest.judge;
import static org.lockbench.results.Fixtures.metric;
import static org.lockbench.results.Fixtures.row;
import static org.lockbench.results.Fixtures.steady;
import static org.lockbench.results.PairedRows.results;
import static org.lockbench.results.PairedRows.variant;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lockbench.compare.internal.Gate;
import org.lockbench.results.Metric;
import org.lockbench.results.Mode;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;

class GateTest {
  private static final String NAME = "a.B.m";

  /** Takes runs such as {@code 9x10 1x0}: nine forks within 1% of ten, and one of zero. */
  private static double[] forks(String runs) {
    return Arrays.stream(runs.split(" "))
        .map(run -> run.split("x", 2))
        .flatMapToDouble(
            run ->
                IntStream.range(0, Integer.parseInt(run[0]))
                    .mapToDouble(
                        i -> Double.parseDouble(run[1]) * (1 + Math.sin(i + runs.length()) / 100)))
        .toArray();
  }

  @ParameterizedTest
  @CsvSource({
    "10x100, 10x0, WORSE",
    "10x100, 9x10 1x0, WORSE",
    "10x100, 9x80 1x0, WORSE",
    "10x100, 4x100 6x0, WORSE",
    "3x100, 2x10 1x0, WORSE",
    "3x100, 1x10 1x1 1x0.01, WORSE",
    "1x100, 1x0, WORSE",
    "9x100 1x0, 10x0, WORSE",
    "9x100 1x0, 10x10, WORSE",
    "10x0, 10x100, BETTER",
    "10x100, 9x100 1x0, UNDECIDED",
    "10x100, 9x200 1x0, UNDECIDED",
    "9x100 1x0, 1x0 9x100, UNDECIDED",
    "10x0, 10x0, UNDECIDED"
  })
  void aCollapseFailsHoweverLargeTheSuite(String before, String after, Verdict verdict) {
    List<Result> baseline = new ArrayList<>(List.of(row(NAME, forks(before))));
    List<Result> candidate = new ArrayList<>(List.of(row(NAME, forks(after))));
    for (int i = 0; i < 100; i++) {
      baseline.add(row("a.Other" + i + ".m", steady(1)));
      candidate.add(row("a.Other" + i + ".m", steady(1)));
    }
    Comparison paired =
        Comparer.DEFAULT.byParameter(
            results(variant("a", forks(before)), variant("b", forks(after))), Result.VARIANT, null);
    for (Comparison comparison : List.of(compare(baseline, candidate), paired)) {
      assertThat(comparison.rows().get(0).verdict()).isEqualTo(verdict);
      assertThat(new Gate(comparison, 0.05, false).passes()).isEqualTo(verdict != Verdict.WORSE);
      assertThat(new Gate(comparison, 0.05, true).passes()).isEqualTo(verdict == Verdict.BETTER);
    }
  }

  @Test
  void aScoreThatSankToNothingNeedsNoForks() {
    Result sound = Rows.inTable(NAME, 36, 0.3, 25);
    Row stopped = judge(sound, Rows.inTable(NAME, 0, Double.NaN, 25));
    assertThat(stopped.verdict()).isEqualTo(Verdict.WORSE);
    assertThat(stopped.notes()).containsExactly("the candidate did no work");
    Metric tiny = new Metric(Double.NaN, Double.NaN, "ops/s", List.of(), 1e-4);
    Row crawling = judge(sound, row(NAME, Mode.THROUGHPUT, tiny));
    assertThat(crawling.verdict()).isEqualTo(Verdict.WORSE);
    assertThat(crawling.candidateText()).isEqualTo("~0.0001");
  }

  @ParameterizedTest
  @CsvSource({"Infinity, WORSE", "0, UNDECIDED"})
  void anEndlessTimeIsAStallAndNoTimeIsNoScore(double time, Verdict verdict) {
    Result before = row(NAME, Mode.AVERAGE_TIME, metric("ns/op", steady(5)));
    Result after = row(NAME, Mode.AVERAGE_TIME, metric("ns/op", steady(time)));
    assertThat(judge(before, after).verdict()).isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource({
    "16x100 4x10",
    "16x100 4x0",
    "16x100 4x70",
    "19x100 1x10",
    "16x120 4x1",
    "48x100 12x10"
  })
  void aFewCollapsedForksAreNeitherTheSameNorBetter(String after) {
    Comparison comparison =
        compare(List.of(row(NAME, forks("20x100"))), List.of(row(NAME, forks(after))));
    assertThat(comparison.rows().get(0).verdict()).isIn(Verdict.WORSE, Verdict.UNDECIDED);
    assertThat(new Gate(comparison, 0.05, true).passes()).isFalse();
  }

  @Test
  void oneSlightlySlowForkLeavesARowTheSame() {
    assertThat(judge(row(NAME, forks("20x100")), row(NAME, forks("19x100 1x85"))).verdict())
        .isEqualTo(Verdict.SAME);
  }

  @ParameterizedTest
  @CsvSource({"5, 54, UNDECIDED", "5, 15, WORSE", "10, 54, WORSE"})
  void fiveSamplesAreTakenForOneFork(int samples, double score, Verdict verdict) {
    assertThat(
            judge(Rows.inTable(NAME, 61, 0.5, samples), Rows.inTable(NAME, score, 0.5, samples))
                .verdict())
        .isEqualTo(verdict);
  }

  @Test
  void theLastLineCountsEveryRowOfTheBaseline() {
    Comparison comparison =
        compare(
            List.of(
                row("a.B.same", steady(1)),
                row("a.B.faster", steady(1)),
                row("a.B.slower", steady(2)),
                row("a.B.quick", 29),
                row("a.B.gone", steady(1))),
            List.of(
                row("a.B.same", steady(1)),
                row("a.B.faster", steady(2)),
                row("a.B.slower", steady(1)),
                row("a.B.quick", 1),
                row("a.B.added", steady(1))));
    assertThat(new Gate(comparison, 0.6, false).text())
        .endsWith("\ngate passes at 60%: 3 passed, 0 failed, 1 undecided, 1 missing\n");
    assertThat(new Gate(comparison, 0.05, true).text())
        .contains("missing: B.gone", "undecided: B.quick", "regression: B.slower")
        .endsWith("\nstrict gate fails at 5%: 2 passed, 1 failed, 1 undecided, 1 missing\n");
  }

  @Test
  void aWholeClassIsMissingIfOnlyTheBaselineHasIt() {
    List<Result> rows =
        List.of(
            inJar("new", "a.Added.m"),
            inJar("old", "a.Gone.m"),
            inJar("old", NAME),
            inJar("new", NAME));
    assertThat(Comparer.DEFAULT.byParameter(ResultSet.of("duel", rows), "jar", null).unmatched())
        .filteredOn(Unmatched::missing)
        .map(row -> row.result().benchmark())
        .containsExactly("a.Gone.m");
  }

  private static Result inJar(String jar, String benchmark) {
    return row(benchmark, steady(1)).withParams(Map.of("jar", jar));
  }

  @Test
  void aStrictGateFailsOnALostRowButNotOnANewOne() {
    List<Result> one = List.of(row(NAME, steady(1)));
    List<Result> two = List.of(row(NAME, steady(1)), row("a.B.n", steady(1)));
    assertThat(new Gate(compare(two, one), 0.05, false).passes()).isTrue();
    assertThat(new Gate(compare(two, one), 0.05, true).passes()).isFalse();
    assertThat(new Gate(compare(one, two), 0.05, true).passes()).isTrue();
  }
}
