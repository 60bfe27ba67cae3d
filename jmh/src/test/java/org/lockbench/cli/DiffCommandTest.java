package org.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lockbench.results.Fixtures;
import org.lockbench.results.PairedRows;

class DiffCommandTest {
  @TempDir Path folder;

  private record Printed(int exitCode, String out, String err) {}

  private Printed execute(String line) {
    Map<String, Path> paths =
        Map.of(
            "RUN", Fixtures.path("run-v1"),
            "SLOW", Fixtures.path("run-v1/pin/spinlock.json"),
            "FAST", Fixtures.path("run-v1/pin/cas.json"),
            "MAPS", Fixtures.path("maps.csv"),
            "OTHER", folder,
            "BEFORE", folder.resolve("pin/spinlock.json"),
            "AFTER", folder.resolve("pin/cas.json"),
            "PAGE", folder.resolve("page.html"));
    String[] args =
        Arrays.stream(line.split(" "))
            .map(word -> paths.containsKey(word) ? paths.get(word).toString() : word)
            .toArray(String[]::new);
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int exitCode = Main.execute(new PrintWriter(out), new PrintWriter(err), args);
    return new Printed(exitCode, out.toString(), err.toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"diff SLOW FAST", "diff RUN --by variant", "diff RUN"})
  void comparesVariants(String command) {
    Printed printed = execute(command);
    assertThat(printed.exitCode()).isZero();
    assertThat(printed.err()).isEmpty();
    assertThat(printed.out())
        .startsWith("PinBenchmark: cas against spinlock\n")
        .containsPattern("threads=1 +20.00 +20.00 +ops/us +1.00x .* same")
        .containsPattern("threads=4 +5.000 +10.00 +ops/us +2.00x .* better")
        .contains(
            "more threads than CPUs; casRetries 0 -> 0.2500 per op", "(geometric mean): 1.41x");
  }

  @Test
  void jsonKeepsItsContract() throws IOException {
    JsonNode json = new ObjectMapper().readTree(execute("diff SLOW FAST --format json").out());
    assertThat(json.fieldNames())
        .toIterable()
        .contains("formatVersion", "rows", "unmatched", "warnings");
    JsonNode row = json.at("/rows/1");
    assertThat(row.fieldNames())
        .toIterable()
        .contains(
            "benchmark", "mode", "threads", "params", "baseline", "candidate", "unit", "interval");
    assertThat(row.get("speedup").asDouble()).isCloseTo(2, within(1e-9));
    assertThat(row.get("p").asDouble()).isCloseTo(2.0 / 924, within(1e-9));
    assertThat(row.get("verdict").asText()).isEqualTo("better");
  }

  @ParameterizedTest
  @CsvSource({
    "diff FAST SLOW, 0",
    "diff FAST SLOW --fail-on-regression 5, 1",
    "diff FAST SLOW --fail-on-regression 49, 1",
    "diff FAST SLOW --fail-on-regression 51, 0",
    "diff SLOW FAST --fail-on-regression 5, 0",
    "diff RUN RUN --fail-on-regression 0, 0",
    "diff RUN --by variant --baseline cas --fail-on-regression 5, 1",
    "diff RUN --baseline cas --fail-on-regression 5, 1",
    "diff FAST SLOW --same-within 60 --fail-on-regression 5, 0"
  })
  void theGateFailsOnACertainLossBeyondItsLimit(String command, int exitCode) {
    Printed printed = execute(command);
    assertThat(printed.exitCode()).isEqualTo(exitCode);
    assertThat(printed.err().contains("regression: PinBenchmark")).isEqualTo(exitCode == 1);
  }

  @Test
  void theGateLeavesOutputForMachinesAlone() {
    Printed gated = execute("diff MAPS MAPS --format json --fail-on-regression 5 --strict");
    assertThat(gated.exitCode()).isEqualTo(1);
    assertThat(gated.out()).isEqualTo(execute("diff MAPS MAPS --format json").out());
    assertThat(gated.err()).endsWith(": 0 passed, 0 failed, 4 undecided, 0 missing\n");
  }

  @Test
  void aFailedWriteExitsWithOne() {
    PrintWriter closed = new PrintWriter(new StringWriter());
    closed.close();
    StringWriter err = new StringWriter();
    assertThat(
            Main.execute(closed, new PrintWriter(err), "diff", Fixtures.path("run-v1").toString()))
        .isEqualTo(1);
    assertThat(err.toString()).startsWith("error: cannot write to standard output");
  }

  @Test
  void theGateSaysWhatItCouldNotRuleOut() {
    assertThat(execute("diff MAPS MAPS --fail-on-regression 5").err())
        .contains("4 could hide a loss");
  }

  @ParameterizedTest
  @CsvSource({
    "diff SLOW, add a candidate",
    "diff MAPS, add a candidate",
    "diff RUN --baseline x, values: cas",
    "diff SLOW missing.json, missing.json: no such file",
    "diff SLOW OTHER, holds no result files",
    "diff SLOW MAPS, no rows pair up",
    "diff RUN --by size, parameters: access",
    "diff RUN --by variant --baseline x, values: cas",
    "diff SLOW FAST --baseline cas, --by PARAM",
    "diff SLOW FAST --format xml, --format must be",
    "diff SLOW FAST --fail-on-regression NaN, from 0 to below 100",
    "diff SLOW FAST --strict, which is missing",
    "diff SLOW FAST --metric nope, metrics: events.casRetries",
    "diff SLOW FAST --rename Pin, takes OLD=NEW",
    "diff RUN --rename Pin=Nail, but there is one",
    "diff SLOW FAST --rename Pin=Nail, no rows pair up",
    "report missing.json --out PAGE, no such file",
    "report RUN --out OTHER, is a folder"
  })
  void unusableInputGetsOneLineAndExitCodeTwo(String command, String cause) {
    Printed printed = execute(command);
    assertThat(printed.exitCode()).isEqualTo(2);
    assertThat(printed.out()).isEmpty();
    assertThat(printed.err()).hasLineCount(1).startsWith("error: ").contains(cause);
  }

  @ParameterizedTest
  @CsvSource({
    "17.0.15, different JDK",
    "Example CPU, different CPU",
    "6.1.0, different kernel",
    "0.1.0, different versions of lockbench"
  })
  void warnsOfAnotherMachine(String fact, String warning) throws IOException {
    Fixtures.run(folder, fact, "other");
    assertThat(execute("diff RUN OTHER").err()).contains(warning);
  }

  @Test
  void warnsOfOtherFlags() throws IOException {
    Fixtures.run(folder, "\"mode\":", "\"jvmArgs\": [], \"mode\":");
    Path cas = folder.resolve("pin/cas.json");
    Files.writeString(cas, Files.readString(cas).replace("[]", "[\"-Xint\"]"));
    assertThat(execute("diff OTHER --by variant").err()).contains("only cas has -Xint");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "text|predicted better",
        "markdown|predicted better",
        "csv|,,better,seeds,,true,true,",
        "json|\"predicted\" : true"
      })
  void everyFormatLabelsPredictions(String format, String label) throws IOException {
    Fixtures.predictedRun(folder);
    assertThat(execute("diff OTHER --by variant --format " + format).out()).contains(label);
  }

  @Test
  void eachExperimentOfARunHasItsOwnBaseline() throws IOException {
    Fixtures.run(folder, "", "");
    StringBuilder cells = new StringBuilder();
    for (String variant : List.of("spinlock", "cas")) {
      String rows = Files.readString(folder.resolve("pin/" + variant + ".json"));
      Files.writeString(
          folder.resolve("pin/x." + variant + ".json"),
          rows.replace('"' + variant, "\"x." + variant));
      cells.append(
          "{\"folder\": \"x\", \"subject\": \"pin\", \"params\": {\"variant\": \"x."
              + variant
              + "\"}},");
    }
    Path run = folder.resolve("run.json");
    Files.writeString(run, Files.readString(run).replace("\"cells\": [", "\"cells\": [" + cells));
    assertThat(execute("diff OTHER --by variant").out())
        .contains(": cas against spinlock", ": x.spinlock against x.cas");
  }

  private void writePairedRun() throws IOException {
    Fixtures.run(
        folder,
        "\"quick\":",
        """
        "commandLine": "run pin --param a=```<b>", "warnings": ["the *machine* was busy"],
        "placement": {"policy": "compact", "cpus": [0, 1]}, "quick":\
        """);
    for (Map.Entry<String, Integer> speed :
        Map.of("spinlock", 10, "cas", 11, "jdk", 7).entrySet()) {
      PairedRows row =
          PairedRows.variant(
              speed.getKey(), PairedRows.drifting(speed.getValue(), speed.getValue()));
      Files.writeString(
          folder.resolve("pin/" + speed.getKey() + ".json"),
          PairedRows.json(List.of(row.table(2, true))));
    }
  }

  @Test
  void twoFilesOfAPairedRunGiveTheFoldersRow() throws IOException {
    writePairedRun();
    ObjectMapper mapper = new ObjectMapper();
    JsonNode row = mapper.readTree(execute("diff BEFORE AFTER --format json").out()).at("/rows/0");
    assertThat(row)
        .isEqualTo(mapper.readTree(execute("diff OTHER --format json").out()).at("/rows/0"));
    assertThat(row.get("test").asText()).isEqualTo("paired");
    assertThat(row.get("pairs").asInt()).isEqualTo(10);
    assertThat(row.get("verdict").asText()).isEqualTo("better");
  }

  @Test
  void threeVariantsEndWithARanking() throws IOException {
    writePairedRun();
    assertThat(execute("diff OTHER").out())
        .containsSubsequence(
            "Ranking of PinBenchmark on 1 thread", "cas", "leader", "spinlock", "behind", "jdk");
    assertThat(execute("diff OTHER --format markdown").out())
        .containsSubsequence("### Ranking of PinBenchmark", "| cas |", "| leader |");
    assertThat(execute("diff OTHER --same-within 20").out()).containsPattern("spinlock .* tied");
    assertThat(execute("diff OTHER --format csv").out()).doesNotContain("Ranking");
    assertThat(execute("diff RUN").out()).doesNotContain("Ranking");
  }

  @Test
  void markdownSaysWhereAndHowTheRunWasMade() throws IOException {
    writePairedRun();
    assertThat(execute("diff BEFORE AFTER --format markdown").out())
        .containsOnlyOnce("- CPU: Example CPU\n- CPUs: 2\n")
        .contains(
            "- Kernel: 6.1.0\n- JDK: 17.0.15\n",
            "- lockbench: 0.1.0\n",
            "- Placement: compact on CPUs 0-1\n",
            "\n````\njava -jar benchmarks.jar run pin --param a=```<b>\n````\n",
            "- the \\*machine\\* was busy\n");
    assertThat(execute("diff RUN --format markdown").out())
        .contains("Example CPU")
        .doesNotContain("java -jar");
  }

  @Test
  void reportWritesAPage() {
    assertThat(execute("report RUN --out PAGE").exitCode()).isZero();
    assertThat(folder.resolve("page.html"))
        .content()
        .contains("1 better, 1 same")
        .doesNotContain(Fixtures.path("run-v1").toString());
  }
}
