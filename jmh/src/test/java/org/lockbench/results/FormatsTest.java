package org.lockbench.results;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lockbench.results.internal.FileText;

class FormatsTest {
  private static final String EVERY_FORMAT = "org.lockbench.results.Fixtures#FORMATS";

  static List<Result> parse(byte[] bytes) {
    try {
      return ResultFile.parse("file", FileText.decode(bytes), new ArrayList<>());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<Result> parse(String text) {
    return parse(text.getBytes(UTF_8));
  }

  @ParameterizedTest
  @FieldSource(EVERY_FORMAT)
  void readsTheSameRowsFromEveryFormat(String name) {
    List<Result> rows = parse(Fixtures.text(name));
    assertThat(rows)
        .extracting(
            Result::shortName,
            Result::mode,
            Result::params,
            row -> row.primary().score(),
            row -> row.primary().error(),
            row -> row.primary().unit())
        .containsExactly(
            tuple(
                "MapBench.get",
                Mode.THROUGHPUT,
                Map.of("keys", "long words", "size", "10"),
                1234.5,
                12.25,
                "ops/ms"),
            tuple("MapBench.put", Mode.AVERAGE_TIME, Map.of("size", "10"), 8.928, 0.125, "us/op"),
            tuple("MapBench.scan", Mode.SAMPLE_TIME, Map.of(), 2.5, 0.5, "ms/op"),
            tuple("MapBench.load", Mode.SINGLE_SHOT, Map.of(), 43.0, 3.5, "ms/op"));
    assertThat(rows.get(0).threads()).isEqualTo(name.endsWith(".txt") ? Result.UNKNOWN_THREADS : 4);
    assertThat(rows.get(1).secondaries().get("gc.alloc.rate.norm").score()).isEqualTo(24);
    assertThat(rows.get(2).latencies()).isEqualTo(Map.of("p50", 2.0, "p99", 3.0, "p99.9", 4.0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"maps.json", "maps.log"})
  void takesOneSampleFromEachFork(String name) {
    List<Result> rows = parse(Fixtures.text(name));
    assertThat(rows.get(0).benchmark()).isEqualTo("com.example.MapBench.get");
    assertThat(rows.get(0).primary().forks()).containsExactly(1205.5, 1263.5);
    assertThat(rows.get(2).primary().forks()).containsExactly(2.0, 3.0);
    assertThat(rows.get(0).jvm().jdk()).isEqualTo("17.0.2");
    assertThat(rows.get(0).jvm().flags()).containsExactly("-Xmx1g");
  }

  @ParameterizedTest
  @FieldSource(EVERY_FORMAT)
  void survivesShellsEditorsAndBuildTools(String name) {
    String clean = Fixtures.text(name);
    Map<String, byte[]> copies =
        Map.ofEntries(
            Map.entry("BOM", ("\uFEFF" + clean).getBytes(UTF_8)),
            Map.entry("UTF-16LE", ("\uFEFF" + clean).getBytes(UTF_16LE)),
            Map.entry("UTF-16BE without BOM", clean.getBytes(UTF_16BE)),
            Map.entry("Latin-1", clean.getBytes(ISO_8859_1)),
            saved("decoded twice", clean.replace("±", "Â±")),
            saved("ASCII console", clean.replace("±", "?")),
            saved("CRLF", clean.replace("\n", "\r\n")),
            saved("no last newline", clean.stripTrailing()),
            saved("blank rows", clean.replace("\n", "\n\n")),
            saved("title", "Results of Tuesday\n\n" + clean),
            saved("colour", clean.replaceAll("(?m)^.+$", "\033[32m$0\033[0m")),
            saved("sbt", clean.replaceAll("(?m)^", "[info] ")),
            saved("CI", clean.replaceAll("(?m)^", "2024-05-01T10:00:00.1234567Z ")));
    copies.forEach((how, bytes) -> assertThat(parse(bytes)).as(how).isEqualTo(parse(clean)));
  }

  private static Map.Entry<String, byte[]> saved(String how, String text) {
    return Map.entry(how, text.getBytes(UTF_8));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"maps.txt|$1,$2", "maps.log|$1,$2", "maps.csv|\"$1,$2\""})
  void readsDecimalCommas(String name, String withComma) {
    String clean = Fixtures.text(name);
    String german = clean.replaceAll("(?<![p\\d])(\\d+)\\.(\\d{3,6})", withComma);
    assertThat(german).isNotEqualTo(clean);
    assertThat(parse(german)).isEqualTo(parse(clean));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {"1234,5", "1.234,50", "1,234.50", "1 234,5", "1'234.5", "1,2345E+03", "١٢٣٤٫٥"})
  void readsCsvThatASpreadsheetSaved(String score) {
    String csv =
        "sep=;\nMy results;;;;\n;;;;\nUnit;Score;Mode;Benchmark;\nops/s;"
            + score
            + ";thrpt;a.B.c;\n;;;;\n";
    assertThat(parse(csv)).extracting(row -> row.primary().score()).containsExactly(1234.5);
  }

  @Test
  void passesOverASpreadsheetsRowsOfUnitsAndTotals() {
    String clean = Fixtures.text("maps.csv");
    String saved = clean.replaceFirst("\n", "\n,,-,-,-,,,,-\n") + "Total,,11,32,1321.928,,,,30\n";
    assertThat(parse(saved)).isEqualTo(parse(clean));
  }

  @Test
  void readsWhatWasCopiedFromAWebPage() {
    String table = Fixtures.text("maps.txt");
    assertThat(parse(table.replace(' ', '\u00a0'))).isEqualTo(parse(table));
    String json = Fixtures.text("maps.json");
    assertThat(parse("```json\n" + json + "```\n")).isEqualTo(parse(json));
  }

  @Test
  void noticesACutRowOfASubjectWithAHyphen() {
    String table = Fixtures.text("maps.txt").replace("MapBench", "Bounded-queueBenchmark");
    String cut = table.lines().findFirst().orElseThrow() + "\n" + table.lines().toList().get(2);
    assertThatThrownBy(() -> parse(cut.substring(0, cut.indexOf("avgt"))))
        .hasMessageContaining("line 2: the row is cut off");
  }

  @Test
  void readsOldTables() {
    Result row =
        parse(
                """
        Benchmark          Mode   Samples        Score  Score error    Units
        c.e.Old.run       thrpt        20      100.500        2.250   ops/ms
        """)
            .get(0);
    assertThat(row.primary()).isEqualTo(new Metric(100.5, 2.25, "ops/ms", List.of()));
    assertThat(row.couldBeNamed("com.example.Old.run")).isTrue();
    assertThat(row.couldBeNamed("org.example.Old.run")).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"·", "@"})
  void givesOldSecondariesTheirPresentNames(String mark) {
    String clean = Fixtures.text("maps.csv");
    String old =
        clean
            .replace(":gc", ":" + mark + "gc")
            .replace(":p0", ":scan" + mark + "p0")
            .replace(",4,4,", ",4,4.000000,");
    assertThat(parse(old)).isEqualTo(parse(clean));
  }

  @Test
  void takesAMagnitudeForNoScore() {
    Result row = parse("Benchmark Mode Cnt Score Error Units\nB.fast avgt 5 ≈ 10⁻⁴ ms/op\n").get(0);
    assertThat(row.primary().score()).isNaN();
  }

  @Test
  void readsSparseJsonAndItsWordsForNumbers() {
    Result row =
        parse(
                """
        [{"benchmark": "B.m", "mode": "avgt", "extra": [1], "primaryMetric":
          {"score": 7.49E-4, "scoreError": "+INF", "scoreUnit": "s/op", "rawData": [[1, 3], [], [5]]}}]
        """)
            .get(0);
    assertThat(row.primary())
        .isEqualTo(new Metric(7.49e-4, Double.POSITIVE_INFINITY, "s/op", List.of(2.0, 5.0)));
  }

  @ParameterizedTest
  @FieldSource(EVERY_FORMAT)
  void readsFilesThatWereJoined(String name) {
    assertThat(parse(Fixtures.text(name).repeat(2))).hasSize(8);
  }

  @Test
  void streamsLargeJsonToTheSameRowsAndFaults(@TempDir Path folder) throws IOException {
    String json = Fixtures.text("maps.json");
    String large = "\uFEFF" + json + " ".repeat(8 << 20);
    Path file = Files.writeString(folder.resolve("large.json"), large, UTF_16LE);
    assertThat(ResultSet.read(file).rows()).isEqualTo(parse(json));
    assertThat(ResultSet.read(folder).rows()).isEqualTo(parse(json));
    Files.writeString(file, large + "[{", UTF_16LE);
    assertThatThrownBy(() -> ResultSet.read(file)).hasMessageContaining("the JSON is cut off");
  }

  @Test
  void knowsAPredictionInCsv() {
    assertThat(
            parse(
                "Benchmark,Mode,Score,Unit,Predicted\nB.m,thrpt,5,ops/s,TRUE\nB.n,thrpt,5,ops/s,\n"))
        .extracting(Result::predicted)
        .containsExactly(true, false);
  }
}
