package org.lockbench.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lockbench.results.internal.JsonRows;
import org.lockbench.results.internal.Pairs;
import org.lockbench.results.internal.RunDetails;

class PairingFormatTest {
  private static final String ROW =
      """
      {"benchmark": "a.B.c", "mode": "thrpt",
       "primaryMetric": {"score": 2, "scoreUnit": "ops/s", "rawData": [[1], [], [3]]},
       "pairing": {"sets": ["x", "y", "z"], "tableRows": 18, "sequential": true}}
      """;

  @TempDir Path folder;

  @Test
  void aForkWithoutIterationsTakesItsSetWithIt() {
    Result row = JsonRows.parse(ROW).get(0);
    assertThat(row.primary().forks()).containsExactly(1.0, 3.0);
    assertThat(row.pairs()).isEqualTo(new Pairs(List.of("x", "z"), 18, true));
    assertThat(row.withParams(Map.of("a", "b")).pairs()).isEqualTo(row.pairs());
  }

  @Test
  void aCountMayBeQuotedLikeAnyOtherNumber() {
    assertThat(JsonRows.parse(ROW.replace("18", "\"18\"")).get(0).pairs().tableRows())
        .isEqualTo(18);
  }

  @Test
  void histogramsHaveSetsToo() {
    String sampled =
        ROW.replace("thrpt", "sample")
            .replace("ops/s", "ns/op")
            .replace("Data\": [[1], [], [3]]", "DataHistogram\": [[], [[[5, 2]]], [[[7, 1]]]]");
    Result row = JsonRows.parse(sampled).get(0);
    assertThat(row.primary().forks()).containsExactly(5.0, 7.0);
    assertThat(row.pairs().sets()).containsExactly("y", "z");
  }

  @Test
  void aRowStrippedOfItsForksHasNoPairs() {
    assertThat(JsonRows.parse(ROW.replace("rawData", "gone")).get(0).pairs()).isEqualTo(Pairs.NONE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"y\", ||names 2 sets for 3 forks",
        "\"z\"|\"x\"|one set twice",
        "\"z\"|null|array of ids",
        "\"z\"|3|array of ids",
        "\"sets\"|\"set\"|array of ids",
        "18|0|not a count",
        "18|1.5|a count in",
        "18|1e30|a count in",
        "true|\"yes\"|true or false"
      })
  void aDamagedPairingIsRefused(String text, String replacement, String cause) {
    String damaged =
        replacement == null ? ROW.replace(text + " ", "") : ROW.replace(text, replacement);
    assertThatThrownBy(() -> JsonRows.parse(damaged))
        .isInstanceOf(UnusableInputException.class)
        .hasMessageContainingAll("'pairing'", cause);
  }

  @Test
  void aRunDescribesItself() throws IOException {
    Fixtures.run(
        folder,
        "\"subjects\": [\n    {",
        """
        "commandLine": "", "method": "paired", "warnings": ["busy"],
        "placement": {"policy": "spread", "cpus": [0, 1, 2, 8, 4, 5]},
        "subjects": [{"description": "Pins", "defaults": {"thinkTime": "50"}, "change": "uses CAS",
        """);
    RunDetails.Subject pin =
        new RunDetails.Subject("Pins", Map.of("thinkTime", "50"), "uses CAS", "");
    assertThat(ResultSet.read(folder).run().details())
        .isEqualTo(
            new RunDetails(
                "run",
                "",
                "paired",
                List.of("busy"),
                "spread on CPUs 0-2,8,4-5",
                Map.of("pin", pin)));
  }

  @Test
  void anOldRunHasNoCommandLine() {
    RunDetails details = ResultSet.read(Fixtures.path("run-v1")).run().details();
    assertThat(details.commandLine()).isNull();
    assertThat(details.subject("pin")).isEqualTo(RunDetails.Subject.NONE);
  }

  @Test
  void aRunsTextSummariesAreIgnored() throws IOException {
    Path pin = Fixtures.run(folder, "", "").resolve("pin");
    Files.writeString(pin.resolve("cas.txt"), "threads=1 score 20.00 ops/us\n");
    assertThat(ResultSet.read(folder).warnings()).isEmpty();
    Files.delete(pin.resolve("cas.json"));
    Files.delete(pin.resolve("spinlock.json"));
    assertThat(ResultSet.read(pin).rows()).hasSize(4);
    assertThat(ResultSet.read(pin).warnings()).isEmpty();
  }
}
