package org.lockbench.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.lockbench.compare.VerdictsTest.compare;
import static org.lockbench.results.Fixtures.metric;
import static org.lockbench.results.Fixtures.row;
import static org.lockbench.results.Fixtures.steady;
import static org.lockbench.results.PairedRows.drifting;
import static org.lockbench.results.PairedRows.results;
import static org.lockbench.results.PairedRows.variant;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lockbench.benchmarks.Forks;
import org.lockbench.compare.internal.Ranking;
import org.lockbench.layout.Placement;
import org.lockbench.results.Jvm;
import org.lockbench.results.Metric;
import org.lockbench.results.Mode;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;
import org.lockbench.results.internal.Setup;

/** Which rows meet, and which of their figures are compared. */
class MatchingTest {
  private static final String NAME = "a.B.m";

  @TempDir Path folder;

  private ResultSet file(String name, String text) throws IOException {
    return ResultSet.read(Files.writeString(folder.resolve(name), text));
  }

  @Test
  void repeatsPoolTheirForksInOneUnit() {
    Result inMillis = row(NAME, Mode.THROUGHPUT, metric("ops/ms", 0.041, 0.039));
    Comparison comparison =
        compare(List.of(row(NAME, 40, 42), inMillis, inMillis), List.of(row(NAME, steady(30))));
    Row row = comparison.rows().get(0);
    assertThat(row.baseline().primary().forks()).containsExactly(40.0, 42.0, 41.0, 39.0);
    assertThat(row.verdict()).isEqualTo(Verdict.WORSE);
    assertThat(comparison.warningsText()).contains("counted once");
  }

  @Test
  void repeatsWithOtherSettingsAreLeftOutAndMissing() {
    Result interpreted =
        Rows.with(row(NAME, 1, 2), new Jvm(null, null, List.of("-Xint")), Setup.UNKNOWN);
    Result compiled = Rows.with(row(NAME, 30, 31), new Jvm(null, null, List.of()), Setup.UNKNOWN);
    Result other = row("a.B.n", steady(1));
    Comparison comparison =
        compare(List.of(interpreted, compiled, other), List.of(compiled, other));
    assertThat(comparison.rows()).hasSize(1);
    assertThat(comparison.unmatched())
        .filteredOn(Unmatched::missing)
        .singleElement()
        .satisfies(row -> assertThat(row.reason()).endsWith("with different JVM flags"));
  }

  @Test
  void poolingStopsAtTheLimitOfForks() {
    List<Result> many = IntStream.rangeClosed(1, 101).mapToObj(i -> row(NAME, steady(i))).toList();
    assertThatThrownBy(() -> compare(many, many)).hasMessageContaining("limit of 1000 forks");
  }

  @Test
  void repeatedPairedRunsStayPairedAndAreRanked() {
    ResultSet runs =
        results(
            variant("a", drifting(10, 4)),
            variant("b", drifting(12, 4)),
            variant("a", drifting(20, 4)).sets("t", 0),
            variant("b", drifting(24, 4)).sets("t", 0));
    assertThat(Comparer.DEFAULT.byParameter(runs, Result.VARIANT, null).rows().get(0).pairs())
        .hasSize(8)
        .allSatisfy(ratio -> assertThat(ratio).isCloseTo(1.2, within(0.02)));
    assertThat(Ranking.of(runs).get(0).entries())
        .extracting(Ranking.Entry::variant)
        .containsExactly("b", "a");
  }

  @Test
  void theMethodsOfATableMeetAtEqualParameters() throws IOException {
    ResultSet table =
        file(
            "table.txt",
            """
            Benchmark  (size)  Mode  Cnt   Score   Error  Units
            A.locked        1  avgt   25  10.000 ± 0.010  ns/op
            A.locked        2  avgt   25  40.000 ± 0.010  ns/op
            A.striped       1  avgt   25   5.000 ± 0.010  ns/op
            A.striped       2  avgt   25  10.000 ± 0.010  ns/op
            B.alone         1  avgt   25  10.000 ± 0.010  ns/op
            """);
    Comparison comparison = Comparer.DEFAULT.byParameter(table, "benchmark", null);
    assertThat(comparison.rows()).extracting(Row::benchmark).containsOnly("A.striped");
    assertThat(comparison.rows()).map(row -> row.estimate().speedup()).containsExactly(2.0, 4.0);
    assertThat(comparison.unmatched()).hasSize(1).noneMatch(Unmatched::missing);
    assertThatThrownBy(() -> Comparer.DEFAULT.byParameter(table, "threads", null))
        .hasMessageContaining("does not give the threads");
  }

  @Test
  void threadCountsMeetUnlessAParameterHasTheirName() {
    ResultSet run = results(variant("a", steady(1)), variant("a", steady(4)).threads(8));
    Row row = Comparer.DEFAULT.byParameter(run, "threads", "8").rows().get(0);
    assertThat(row.threads()).isEqualTo(1);
    assertThat(row.estimate().speedup()).isCloseTo(0.25, within(0.01));
    ResultSet own =
        results(
            variant("a", steady(1)).param("threads", "few"),
            variant("a", steady(4)).param("threads", "many"));
    assertThat(Comparer.DEFAULT.byParameter(own, "threads", null).rows().get(0).candidateName())
        .isEqualTo("many");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        ".|1,000|1000", ",|1.000|1000", ",|1 000|1000", ".|1'000|1000", ".|1,000,000|1000000",
        ",|1.000.000|1000000", ".|1,000.00|1000", ",|1,5|1.500", ",|1,125|1.125", ",|1.5|1.500",
        ".|1,500|1500"
      })
  void aSpreadsheetsParameterFindsItsRow(String mark, String saved, String original)
      throws IOException {
    String header = "Benchmark;Mode;Threads;Samples;Score;Score Error (99.9%);Unit;Param: keys\n";
    StringBuilder all = new StringBuilder(header.replace(';', ','));
    for (String keys : List.of("1", "1000", "1000000", "1.500", "1.125", "1500")) {
      all.append("a.B.m,thrpt,1,25,9.5,0.1,ops/ms," + keys + "\n");
    }
    String sheet =
        header + "a.B.m;thrpt;1;25;9.5;0.1;ops/ms;".replaceAll("\\.(?=\\d)", mark) + saved;
    assertThat(
            Comparer.DEFAULT
                .compare(file("all.csv", all.toString()), List.of(file("sheet.csv", sheet + "\n")))
                .rows())
        .map(row -> row.baseline().params().get("keys"))
        .containsExactly(original);
  }

  private static Result having(String secondary, String unit, double value) {
    return row(NAME, Mode.AVERAGE_TIME, metric("ns/op", steady(5)))
        .withSecondaries(Map.of(secondary, metric(unit, steady(value))));
  }

  @ParameterizedTest
  @CsvSource({
    "gc.alloc.rate.norm, ·gc.alloc.rate.norm, B/op, 24, 72, WORSE",
    "gc.alloc.rate.norm, gc.alloc.rate.norm, B/op, 0, 16, WORSE",
    "gc.alloc.rate.norm, gc.alloc.rate.norm, B/op, 16, 0, BETTER",
    "gc.alloc.rate.norm, gc.alloc.rate.norm, B/op, 0, 0, SAME",
    "gc.alloc.rate.norm, gc.alloc.rate.norm, B/op, 0.0001, 0.003, SAME",
    "events.sleeps, sleeps, #/op, 0.0001, 0.003, WORSE",
    "p0.99, p0.99, ns/op, 10, 20, WORSE",
    "IPC, IPC, insns/clk, 1, 2, BETTER",
    "hits, hits, ops/s, 1, 2, BETTER"
  })
  void aMetricsUnitSaysWhichWayIsBetter(
      String name, String typed, String unit, double before, double after, Verdict verdict) {
    Row row =
        new Comparer(0.05, typed)
            .compare(
                ResultSet.of("old", List.of(having(name, unit, before))),
                List.of(ResultSet.of("new", List.of(having(name, unit, after)))))
            .rows()
            .get(0);
    assertThat(row.verdict()).isEqualTo(verdict);
    assertThat(row.baselineScore()).isCloseTo(before, within(1e-6));
  }

  @Test
  void everyFormatShowsAStarvedMember() {
    Comparison comparison =
        compare(List.of(having("write", "ns/op", 10)), List.of(having("write", "ns/op", 40)));
    assertThat(comparison.rows().get(0).secondaries().get(0).verdict()).isEqualTo(Verdict.WORSE);
    for (OutputFormat format : OutputFormat.values()) {
      assertThat(format.render(comparison)).containsPattern("(?s)write.*0\\.2[45].*worse");
    }
  }

  @Test
  void aMagnitudeIsNeverShownAsZero() {
    Result sampled = row(NAME, Mode.SAMPLE_TIME, metric("ms/op", steady(5)));
    Result tiny =
        sampled.withSecondaries(
            Map.of(
                "p0.50", new Metric(Double.NaN, Double.NaN, "ms/op", List.of(), 1e-4),
                "bytes", new Metric(Double.NaN, Double.NaN, "B/op", List.of(), 1e-7)));
    Result large =
        sampled.withSecondaries(
            Map.of(
                "p0.50",
                new Metric(Double.NaN, Double.NaN, "ms/op", List.of(), 1e-3),
                "bytes",
                metric("B/op", 32)));
    assertThat(VerdictsTest.judge(tiny, large).notes())
        .containsExactly("bytes ~1e-07 -> 32.00 B/op", "p50 ~0.0001 -> ~0.001 ms/op");
  }

  @Test
  void onlyTheUsersFlagsGetAWarning() {
    List<String> flags = new ArrayList<>(Forks.commonFlags());
    flags.addAll(List.of(Placement.OBJECT_FLAG, "-Xmx4g"));
    Result ours = row("org.lockbench.benchmarks.PinBenchmark.operation", steady(1));
    assertThat(
            compare(
                    List.of(Rows.with(ours, new Jvm(null, null, List.of()), Setup.UNKNOWN)),
                    List.of(Rows.with(ours, new Jvm(null, null, flags), Setup.UNKNOWN)))
                .warnings())
        .containsExactly("different JVM flags: only new has -Xmx4g");
  }

  @ParameterizedTest
  @CsvSource({"1000 ms, 0", "200 ms, 1"})
  void aTimeInAnotherUnitIsNoDifference(String time, int warnings) {
    assertThat(compare(List.of(warmedFor("1 s")), List.of(warmedFor(time))).warnings())
        .hasSize(warnings);
  }

  private static Result warmedFor(String time) {
    Setup setup =
        new Setup("1.37", new Setup.Phase(5, time, 1), Setup.Phase.UNKNOWN, 0, 0, Set.of());
    return Rows.with(row(NAME, steady(1)), Jvm.UNKNOWN, setup);
  }
}
