package org.lockbench.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lockbench.results.Fixtures;
import org.lockbench.results.internal.Json;

/** Situations that people meet when they compare JMH results, each from the command line. */
class DiffCasesTest {
  private static final String GATE = "--fail-on-regression 5";

  private record Printed(int exitCode, String out, String err) {}

  private static Printed diff(Path folder, String options) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      String[] args =
          Stream.of(
                  Stream.of("diff"),
                  files.sorted().map(Path::toString),
                  Stream.of(options.replace("GATE", GATE).split(" ")))
              .flatMap(words -> words)
              .filter(word -> !word.isEmpty())
              .toArray(String[]::new);
      StringWriter out = new StringWriter();
      StringWriter err = new StringWriter();
      int exitCode = Main.execute(new PrintWriter(out), new PrintWriter(err), args);
      return new Printed(exitCode, out.toString(), err.toString());
    }
  }

  private static Path folder(String name) {
    return Fixtures.path("/diff-cases/" + name);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          alloc        | --metric gc.alloc.rate.norm GATE | 1 | 0.33 worse
          batch        | ''                               | 0 | 10 better
          extracolumns | ''                               | 0 | 1.5 better, 0.9 worse
          group        | ''                               | 0 | 1.34 better, 1.5 better, 0.05 worse
          magnitude    | ''                               | 0 | 1 same
          markdown     | ''                               | 0 | 1.5 better, 1 same
          methods      | --by benchmark                   | 0 | 4 better, 0.5 worse
          noheader     | ''                               | 0 | 1.25 better, 0.5 worse
          onefork      | GATE                             | 0 | 0.88 undecided
          prefixes     | ''                               | 0 | 1.5 better
          remark       | GATE                             | 1 | 0.5 worse, 1 same
          rename       | --rename demo.perf=demo.jmh      | 0 | 1.5 better, 1 same
          repeats      | ''                               | 0 | 0.75 worse
          sheetparam   | GATE                             | 0 | 1 same, 2 better
          spacedlabels | ''                               | 0 | 1.5 better, 0.5 worse
          stall        | GATE                             | 1 | 0 worse, 1 same
          thousands    | ''                               | 0 | 1.2 better, 1 same
          threads      | --by threads                     | 0 | 1.8 better, 0.5 worse
          twotables    | ''                               | 0 | 1.4 better
          """)
  void givesEachRowAndMemberItsSpeedupAndVerdict(
      String name, String options, int exitCode, String expected) throws IOException {
    Printed printed = diff(folder(name), options + " --format json");
    assertThat(printed.exitCode()).as(printed.err()).isEqualTo(exitCode);
    List<JsonNode> rows =
        Json.MAPPER
            .readTree(printed.out())
            .path("rows")
            .valueStream()
            .flatMap(row -> Stream.concat(Stream.of(row), row.path("secondaries").valueStream()))
            .toList();
    assertThat(rows)
        .zipSatisfy(
            List.of(expected.split(", ")),
            (row, answer) -> {
              String[] parts = answer.split(" ", 2);
              assertThat(row.path("speedup").asDouble(Double.NaN))
                  .isCloseTo(Double.parseDouble(parts[0]), withinPercentage(3));
              assertThat(row.path("verdict").asText()).isEqualTo(parts[1]);
            });
  }

  @ParameterizedTest(name = "{0}: {2}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          batch        | ''   | batch size: .*1000,.*100\\b
          batch        | ''   | warm-up: .*5 iterations,.*1 iteration
          batch        | ''   | JMH version: .*1.23,.*1.37
          group        | ''   | write .* 0.050?x
          magnitude    | ''   | gc.alloc.rate.norm ~0.0001 -> 32.00 B/op
          sheetparam   | ''   | unmatched: IndexBench.find .*keys=1\\)
          spacedlabels | ''   | load=half and half .* 0.50x
          stall        | GATE | regression: RelayBench.pass
          """)
  void saysWhatTheUserMustKnow(String name, String options, String pattern) throws IOException {
    Printed printed = diff(folder(name), options);
    assertThat((printed.out() + printed.err()).replaceAll("\\s+", " ")).containsPattern(pattern);
  }

  @Test
  void manyClassesShareOneChanceOfFailing(@TempDir Path folder) throws IOException {
    Random random = new Random(16);
    int failures = 0;
    for (int suite = 0; suite < 40; suite++) {
      Files.writeString(folder.resolve("base.json"), thirtyClasses(random, 1));
      Files.writeString(folder.resolve("candidate.json"), thirtyClasses(random, 1));
      failures += diff(folder, GATE).exitCode();
    }
    assertThat(failures).isLessThanOrEqualTo(2);
    Files.writeString(folder.resolve("candidate.json"), thirtyClasses(random, 0.5));
    Printed halved = diff(folder, GATE);
    assertThat(halved.exitCode()).isEqualTo(1);
    assertThat(halved.err()).contains("regression: Bench0.run");
  }

  /** Five forks of three iterations, with 8% of noise between the forks. */
  private static String thirtyClasses(Random random, double speedOfFirst) {
    return IntStream.range(0, 30)
        .mapToObj(
            index -> {
              double score = 100 * (index == 0 ? speedOfFirst : 1);
              double[][] forks = new double[5][];
              Arrays.setAll(
                  forks,
                  unused -> {
                    double mean = score * (1 + 0.08 * random.nextGaussian());
                    return new double[] {mean * 0.99, mean, mean * 1.01};
                  });
              return """
                  {"benchmark": "demo.Bench%s.run", "mode": "thrpt", "threads": 1,
                   "primaryMetric": {"score": %s, "scoreUnit": "ops/s", "rawData": %s}}
                  """
                  .formatted(index, score, Arrays.deepToString(forks));
            })
        .collect(joining(",", "[", "]"));
  }
}
