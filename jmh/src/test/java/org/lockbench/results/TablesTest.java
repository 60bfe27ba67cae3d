package org.lockbench.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.lockbench.results.FormatsTest.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables and CSV files as people paste, type and annotate them. */
class TablesTest {
  private static final String HEADER = "Benchmark Mode Cnt Score Error Units\n";
  private static final String TWO_PARAMS = "Benchmark (a) (b) Mode Cnt Score Error Units\n";
  private static final String BARS =
      "| Benchmark | Mode | Cnt | Score | Error | Units |\n|:--|--|--:|--|--|--|\n";
  private static final String CSV =
      "Benchmark,Mode,Threads,Samples,Score,Score Error (99.9%),Unit\n";
  private static final String ROW = "B.m thrpt 25 1234.500 ± 2.250 ops/s\n";

  private static List<String> warnings(String text) {
    List<String> warnings = new ArrayList<>();
    ResultFile.parse("file", text, warnings);
    return warnings;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ROW,
        "- " + ROW + "Second sample\n",
        ROW + "Take sample 2 again.\nIn avgt mode it was 12 ± 1 ns/op.\n",
        ROW + "B.m thrpt improved a lot\n",
        "Before the change, we sample 5 runs:\n\n```\n" + ROW + "```\nB.m was avgt twice as slow.",
        "It was avgt 12 ns/op, or 12 ± 1 ns/op.\n"
            + HEADER
            + ROW
            + "\nB.m got faster\nB.m improved.",
        "The Benchmark below has a Score in the usual Units.\n" + HEADER + ROW,
        HEADER
            + ROW
            + "In thrpt mode, B.m has 25 samples.\nB.m: 12 ops/s faster\nNote: thrpt is 5% up\n",
        HEADER + "B.m thrpt 25 1234.500 ± 2.250 ops/s <-- was thrpt 25 9.000 ± 1.000 ops/ms\n",
        HEADER + "B.m thrpt 25 1234.500 ± 2.250 ops/s 1,5 2.0 ns/op\n",
        HEADER + "B.m thrpt 25 1234.500 ± 2.250 ops/s<--slower",
        HEADER + "B.m thrpt 25 1234.500 ± 2.250 ops/s, avgt 5 | ss\n",
        HEADER + "B.m thrpt 25 1234.500±2.250 ops/s\t+5%\n",
        HEADER + "B.m thrpt 25 1234.500 +/- 2.250 ops/s\n",
        HEADER + "**B.m thrpt 25 1234.500 ± 2.250 ops/s**\n",
        HEADER + "B.m thrpt 25 1,234.500 ± 2.250 ops/s\n",
        HEADER + "B.m thrpt 25 1.234,500 ± 2,250 ops/s\n",
        HEADER + "B.m thrpt 25 1'234.500 ± 2.250 ops/s\n",
        HEADER + "B.m thrpt 25 1\u00a0234,500 ± 2,250 ops/s\n",
        "Benchmark Mode Cnt Score Error Units Change (%) Mode Score\n" + ROW,
        "Benchmark\tMode\tCnt\tScore\tError\tUnits\nB.m\tthrpt\t25\t1 234,5\t2,25\tops/s\n",
        "Text\n\n" + BARS + "| B.m | thrpt | 25 | 1234.500 | ± 2.250 | ops/s |\n\nText | more\n",
        BARS + "|**`B.m`**|_thrpt_|25|**1234.500**|2.250|<b>ops/s</b>|fine|\n",
        BARS + "| B.m | thrpt | 25 | **1234.500** ± 2.250 | | ops/s |\n",
        "**Benchmark** | Mode | Cnt | Score | | Error | Units\n-|-\nB.m | thrpt | 25 | 1234.5 | ± | 2.25 | ops/s",
        "Benchmark | Mode | Cnt | Score ± Error | Unit\nB.m | thrpt | 25 | 1234.5 ± 2.25 | ops/s\n",
        "B.m | thrpt | 25 | 1234.5 | ± 2.25 | ops/s\n",
        "app-1  | " + HEADER + "app-1  | " + ROW,
        """
        | Benchmark | Mode | Samples | Score | Score Error (99.9%) | Unit |
        |--|--|--|--|--|--|
        | `B.m` | thrpt | 25 | **1234.5** | 2.25 | ops/s |
        """,
        "Well, here it is:\n\"B.m\",\"thrpt\",1,25,1234.500000,2.250000,\"ops/s\"\nSo far, so good\n",
        CSV + "\"B.m\",\"thrpt\",1,25,1234.500000,2.250000,\"ops/s\"  <-- slower, by 5%\n",
        CSV + "B.m,thrpt,1,25,1234.5,2.25,ops/s (slower)\n",
        CSV + "B.m,thrpt,1,25,1234.5,2.25,ops/s,slower,5\n"
      })
  void findsTheOneRow(String text) {
    assertThat(parse(text))
        .singleElement()
        .satisfies(
            row -> {
              assertThat(row.describe()).matches("B.m \\(thrpt(, threads=1)?\\)");
              assertThat(row.primary()).isEqualTo(new Metric(1234.5, 2.25, "ops/s", List.of()));
              assertThat(row.setup().samples()).isEqualTo(25);
            });
    assertThat(warnings(text)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "25 2,410,300 ± 19,750|912,400 ± 8,120|912400|8120",
        "25 2.410.300 ± 19.750|912.400 ± 8.120|912400|8120",
        "25 1,234.5 ± 1|912,400 ± 8,120|912400|8120",
        "14,670 10,300 ± 9,750|912,400 ± 8,120|912400|8120",
        "25 10,300 ± 0,750|912,400 ± 8,120|912.4|8.12",
        "25 10,300 ± 9,750|912,400 ± 8,120|912.4|8.12",
        "25 10.300 ± 0.750|912,400 ± 0,120|912.4|0.12"
      })
  void oneCellShowsWhatASeparatorMeansInAll(String other, String own, double score, double error) {
    String table = HEADER + "B.m thrpt 25 " + own + " ops/s\nB.n thrpt " + other + " ops/s\n";
    assertThat(parse(table).get(0).primary())
        .isEqualTo(new Metric(score, error, "ops/s", List.of()));
  }

  @Test
  void saysWhenOnlyConventionMadeACommaDecimal() {
    assertThat(warnings(HEADER + "B.m thrpt 25 912,400 ± 8,120 ops/s\n"))
        .singleElement()
        .asString()
        .contains("line 2: the comma in '912,400' was read as a decimal mark");
  }

  @Test
  void saysWhenPointsPartThousands() {
    assertThat(warnings(HEADER + "B.m thrpt 25 1.094.880 ± 9.040 ops/s\n"))
        .singleElement()
        .asString()
        .contains("points part thousands in '1.094.880'");
  }

  static Stream<Arguments> parameters() {
    String figures = " thrpt 25 1.5 ± 0.5 ops/s\n";
    String bars = "| Benchmark | (a) | b | Mode | Cnt | Score | Error | Units |\n| B.m |";
    String cells = "| thrpt | 25 | 1.5 | ± 0.5 | ops/s |\n";
    return Stream.of(
        arguments(TWO_PARAMS.replace(" (b)", "") + "B.m x y z" + figures, Map.of("a", "x y z")),
        arguments(TWO_PARAMS + "B.m\tx y\tz" + figures, Map.of("a", "x y", "b", "z")),
        arguments(TWO_PARAMS + "B.m  x  y z " + figures, Map.of("a", "x", "b", "y z")),
        arguments(TWO_PARAMS + "B.m x y N/A" + figures, Map.of("a", "x y")),
        arguments(TWO_PARAMS + "B.m ss 10" + figures, Map.of("a", "ss", "b", "10")),
        arguments(TWO_PARAMS + "B.m a|b **/*" + figures, Map.of("a", "a|b", "b", "**/*")),
        arguments("Benchmark,(a),Mode,Score,Unit\nB.m,x y,ss,1.5,s/op\n", Map.of("a", "x y")),
        arguments(bars + " **x y** | `a\\|b_*` " + cells, Map.of("a", "x y", "b", "a|b_*")),
        arguments(bars + " | x\\_y z " + cells, Map.of("b", "x_y z")));
  }

  @ParameterizedTest
  @MethodSource("parameters")
  void readsValuesWhereOneReadingFits(String text, Map<String, String> params) {
    assertThat(parse(text)).extracting(Result::params).containsExactly(params);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"B.m:m·", "B.m:", "B.m·", "m·", "m:m·", "B.m:·", "·", "", "B.mÂ·", "B.m?", "B.m."})
  void givesAPercentileToItsBenchmark(String prefix) {
    String table = HEADER + "B.m sample 99 2.5 ± 0.5 ms/op\n" + prefix + "p0.50 sample 2.0 ms/op\n";
    String csv = CSV + "B.m,sample,1,99,2.5,0.5,ms/op\n" + prefix + "p0.50,sample,1,1,2.0,,ms/op\n";
    assertThat(parse(table)).extracting(Result::latencies).containsExactly(Map.of("p50", 2.0));
    assertThat(parse(csv)).extracting(Result::latencies).containsExactly(Map.of("p50", 2.0));
  }

  @Test
  void keepsEachRepeatsOwnSecondaries() {
    String rows = "B.m,avgt,1,9,2.5,0.5,ms/op\nB.m:bytes,avgt,1,9,%s,,B/op\n";
    assertThat(parse(CSV + rows.formatted(24) + rows.formatted(72)))
        .extracting(row -> row.secondaries().get("bytes").score())
        .containsExactly(24.0, 72.0);
  }

  @Test
  void warnsOfSecondariesWithoutTheirRow() {
    assertThat(warnings(HEADER + ROW + "B.other·p0.50 sample 2.0 ms/op\n"))
        .singleElement()
        .asString()
        .contains("left out", "'B.other'");
  }

  @ParameterizedTest
  @CsvSource({"≈ 10⁻⁴,1e-4,0", "≈10⁻¹²,1e-12,0", "~ 10^-5,1e-5,0", "? 10??,1e-3,1"})
  void keepsAMagnitudeApartFromAScore(String cell, double magnitude, int doubts) {
    String table = HEADER + ROW + "B.m:·gc.alloc.rate.norm thrpt 25 " + cell + " B/op\n";
    assertThat(parse(table).get(0).secondaries())
        .containsEntry(
            "gc.alloc.rate.norm", new Metric(Double.NaN, Double.NaN, "B/op", List.of(), magnitude));
    assertThat(warnings(table)).hasSize(doubts);
  }

  @Test
  void takesAboutZeroForAStall() {
    assertThat(parse(HEADER + "B.m thrpt 25 ≈ 0 ops/s\n").get(0).primary().score()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1.5|1,000|true",
        "1,5|1.000|true",
        "1,5|1 000|true",
        "1,5|1,000,000|true",
        "1.5|1.000|false",
        "1,5|1,000|false",
        "1.5|1,2,3|false"
      })
  void knowsAParameterWithThousandsSeparators(String score, String value, boolean grouped) {
    Result row =
        parse("Benchmark;Mode;Score;Unit;Param: n\nB.m;ss;" + score + ";s/op;" + value).get(0);
    assertThat(row.params()).containsEntry("n", value);
    assertThat(row.setup().groupedParams()).isEqualTo(grouped ? Set.of("n") : Set.of());
  }

  static Stream<Arguments> unclear() {
    String figures = "expected a mode, count, score, error and unit";
    return Stream.of(
        arguments(HEADER + "B.m thrpt 25 912,400 ± 950 ops/s\n", "'912,400' is ambiguous"),
        arguments(HEADER + "B.m thrpt 25 912,400 ± 8.120 ops/s\n", "'912,400' is ambiguous"),
        arguments(
            HEADER + ROW + "B.n ss 9 0,5 ± 0,1 s/op\nB.o ss 9 1,500 ± 1,100 s/op\n",
            "both decimal points and decimal commas"),
        arguments(HEADER + "B.m thrpt 25 912 400 ± 8 120 ops/s\n", figures),
        arguments(HEADER + "B.m thrpt 2 912 400 ops/s\n", figures),
        arguments(HEADER + "B.m\tthrpt\t25 120.000 ± 1.100 ops/s\n", figures),
        arguments(HEADER + "B.m thrpt 25 22.000 → 33.000 ops/s\n", figures),
        arguments(HEADER + "B.m thrpt 25 22.000 -> 33.000 ops/s\n", figures),
        arguments(HEADER + "B.m thrpt 25 22.000 ± 2% ops/s\n", figures),
        arguments(HEADER + ROW + "take thrpt 25 22.000 ± 0.100\n", figures),
        arguments(HEADER + ROW + "take thrp 25 22.000 ± 0.100 ops/s\n", figures),
        arguments(HEADER + ROW + "B.n thrpt n/a\n", figures),
        arguments(HEADER + ROW + "B.n\nthrpt 25 2.0 ± 0.1 ops/s\n", figures),
        arguments(BARS + "| B.m | thrpt | 25 | | | ops/s |\n", figures),
        arguments(BARS + "| B.m | thrpt | | 40 | 0.5 | ops/s |\n", figures),
        arguments("B.m thrpt 25 22.000 33.000 ops/s\n", figures),
        arguments(HEADER + "-" + ROW + "+" + ROW, "starts with '-B.m'"),
        arguments(HEADER.replace("\n", " Param: n\n") + ROW, "header's columns"),
        arguments("Before: " + ROW, "starts with 'Before:'"),
        arguments("B.m 10 thrpt 25 1.5 ± 0.5 ops/s\n", "no header names the parameters in '10'"),
        arguments("B.m,thrpt,1,25,1.5,0.5,ops/s,10\n", "no header names the parameter '10'"),
        arguments(TWO_PARAMS + "B.m x y z thrpt 25 1.5 ± 0.5 ops/s\n", "3 words for 2 parameters"),
        arguments(
            "Benchmark Mode Cnt Old Score Units\nB.m ss 9 1.5 2.5 s/op\n", "header's columns"),
        arguments(
            "Benchmark Mode Cnt Error Score Units\nB.m ss 9 1.5 2.5 s/op\n", "header's columns"));
  }

  @ParameterizedTest
  @MethodSource("unclear")
  void refusesWhatHasNoReadingOrTwo(String text, String cause) {
    assertThatThrownBy(() -> parse(text))
        .isInstanceOf(UnusableInputException.class)
        .hasMessageContaining(cause);
  }
}
