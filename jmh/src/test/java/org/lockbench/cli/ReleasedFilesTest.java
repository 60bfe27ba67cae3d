package org.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.lockbench.cli.StoredJson.assertKeepsKeys;
import static org.lockbench.cli.StoredJson.assertKeepsValues;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.lockbench.model.MachineFile;
import org.lockbench.results.Metric;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;

/** What users stored with a release opens whole. */
@Timeout(300)
class ReleasedFilesTest {
  private static final String RELEASES = "org.lockbench.cli.Released#all";
  private static final ObjectMapper MAPPER = new ObjectMapper();

  @TempDir Path folder;
  private final Properties propertiesBefore = (Properties) System.getProperties().clone();

  /** Nothing is measured here, so a resumed run need not queue behind a real one. */
  @BeforeEach
  void useALockOfOurOwn() {
    System.setProperty("lockbench.lock", folder.resolve("lock").toString());
  }

  @AfterEach
  void restoreProperties() {
    System.setProperties(propertiesBefore);
  }

  static Stream<Arguments> runs() throws IOException {
    return Released.all().stream()
        .flatMap(
            release ->
                Stream.of("tour", "run", "reproduce", "predict")
                    .map(command -> Arguments.of(release, command)));
  }

  static Stream<Arguments> diffs() throws IOException {
    List<Arguments> diffs = new ArrayList<>();
    for (Released release : Released.all()) {
      release
          .table("diffs.csv")
          .forEach(line -> diffs.add(Arguments.of(release, line[0], line[1])));
    }
    return diffs.stream();
  }

  private static List<Path> resultFiles(Path run, String extension) throws IOException {
    try (Stream<Path> files = Files.walk(run)) {
      List<Path> found =
          files
              .filter(file -> run.relativize(file).toString().matches("[^.]+/.*\\." + extension))
              .toList();
      assertThat(found).isNotEmpty();
      return found;
    }
  }

  @ParameterizedTest
  @MethodSource("runs")
  void everyRowIsRead(Released release, String command) throws IOException {
    List<Result> all = new ArrayList<>();
    for (Path file : resultFiles(release.path(command), "json")) {
      JsonNode stored = Released.json(file);
      List<Result> rows = ResultSet.read(file).rows();
      assertThat(rows).hasSameSizeAs(stored);
      for (int i = 0; i < rows.size(); i++) {
        assertRow(rows.get(i), stored.get(i));
      }
      all.addAll(rows);
    }
    ResultSet run = ResultSet.read(release.path(command));
    assertThat(run.rows()).containsExactlyInAnyOrderElementsOf(all);
    assertThat(run.warnings()).isEmpty();
  }

  private static void assertRow(Result row, JsonNode stored) {
    assertThat(row.benchmark()).isEqualTo(stored.get("benchmark").asText());
    assertThat(row.mode().label()).isEqualTo(stored.get("mode").asText());
    assertThat(row.threads()).isEqualTo(stored.get("threads").asInt());
    assertThat(row.oversubscribed()).isEqualTo(stored.path("oversubscribed").asBoolean());
    assertThat(row.predicted()).isEqualTo(stored.path("predicted").asBoolean());
    assertKeepsValues("params", MAPPER.valueToTree(row.params()), stored.get("params"));
    assertMetric(row.primary(), stored.get("primaryMetric"));
    assertThat(row.primary().forks()).hasSize(stored.get("forks").asInt());
    stored
        .get("secondaryMetrics")
        .forEachEntry(
            (name, metric) -> {
              assertThat(row.secondaries()).containsKey(name);
              assertMetric(row.secondaries().get(name), metric);
            });
    if (row.mode().label().equals("sample")) {
      JsonNode percentiles = stored.at("/primaryMetric/scorePercentiles");
      assertThat(row.latencies())
          .containsEntry("p50", percentiles.get("50.0").asDouble())
          .containsEntry("p99", percentiles.get("99.0").asDouble())
          .containsEntry("p99.9", percentiles.get("99.9").asDouble());
    }
  }

  private static void assertMetric(Metric metric, JsonNode stored) {
    assertThat(metric.score()).isEqualTo(stored.get("score").asDouble());
    assertThat(metric.unit()).isEqualTo(stored.get("scoreUnit").asText());
  }

  @ParameterizedTest
  @MethodSource("runs")
  void eachCsvFileGivesTheRowsOfItsJson(Released release, String command) throws IOException {
    for (Path csv : resultFiles(release.path(command), "csv")) {
      List<Result> rows = ResultSet.read(csv).rows();
      List<Result> exact = ResultSet.read(Path.of(csv.toString().replace(".csv", ".json"))).rows();
      assertThat(rows).hasSameSizeAs(exact);
      for (Result wanted : exact) {
        assertThat(rows)
            .filteredOn(row -> row.mode() == wanted.mode() && row.threads() == wanted.threads())
            .filteredOn(row -> row.params().equals(wanted.params()))
            .singleElement()
            .satisfies(
                row ->
                    assertThat(row.primary().score())
                        .isCloseTo(wanted.primary().score(), withinPercentage(0.01)));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("runs")
  void theHostAndThePlanAreRead(Released release, String command) throws IOException {
    ResultSet run = ResultSet.read(release.path(command));
    ObjectNode host = (ObjectNode) Released.json(release.path(command + "/host.json"));
    assertKeepsValues("host", MAPPER.valueToTree(run.host()), host.without("formatVersion"));
    JsonNode plan = Released.json(release.path(command + "/run.json"));
    assertThat(run.run().quick()).isEqualTo(plan.get("quick").asBoolean());
    for (JsonNode subject : plan.get("subjects")) {
      String benchmark = ((ObjectNode) subject).remove("benchmark").asText();
      assertKeepsValues(
          benchmark, MAPPER.valueToTree(run.run().subjects().get(benchmark)), subject);
    }
  }

  @ParameterizedTest
  @MethodSource(RELEASES)
  void publishedFiguresAreReadAndCredited(Released release) throws IOException {
    Path run = release.copy("reproduce", folder.resolve("run"));
    JsonNode stored = Released.json(release.path("published.json"));
    Files.writeString(run.resolve("published.json"), stored.toString());
    assertKeepsValues(
        "published", MAPPER.readTree(ResultSet.read(run).published().toJson()), stored);
    assertThat(report(run)).contains(stored.findValuesAsText("credit"));
  }

  @ParameterizedTest
  @MethodSource(RELEASES)
  void aMachineFileIsRead(Released release) throws IOException {
    Path file = release.path("machine.json");
    assertKeepsValues(
        "machine", MachineFile.toJson(MachineFile.load(file.toString())), Released.json(file));
  }

  @ParameterizedTest
  @MethodSource("diffs")
  void diffGivesTheStoredVerdictsAndFigures(Released release, String output, String inputs)
      throws IOException {
    List<Object> line = new ArrayList<>(List.of("diff", "--by", "variant", "--format", "json"));
    Stream.of(inputs.split(" ")).map(release::path).forEach(line::add);
    JsonNode today = Released.jsonOf(line.toArray());
    ObjectNode stored = (ObjectNode) Released.json(release.path("diff/" + output));
    // 0.1.0 wrongly took one mean over throughput and latency.
    if (stored.get("rows").findValuesAsText("mode").stream().distinct().count() > 1) {
      stored.remove("geometricMeans");
    }
    assertKeepsKeys(today, stored);
    // Sentences for people may be reworded, and a source is a path.
    stored.remove("warnings");
    stored.get("unmatched").forEach(row -> ((ObjectNode) row).remove(List.of("reason", "source")));
    assertKeepsValues(output, today, stored);
  }

  @ParameterizedTest
  @MethodSource("runs")
  void reportDrawsEveryVariantAndTheHost(Released release, String command) throws IOException {
    Path run = release.path(command);
    assertThat(report(run))
        .contains("every " + (command.equals("predict") ? "seed" : "fork"))
        .contains(Released.json(run.resolve("run.json")).findValuesAsText("variant"))
        .contains(Released.json(run.resolve("host.json")).get("cpu").asText());
  }

  /** Without the page's scripts, in which any short word might occur. */
  private String report(Path run) throws IOException {
    Path page = folder.resolve("page.html");
    Released.execute(0, "report", run, "--out", page);
    return Files.readString(page).replaceAll("(?s)<script>.*?</script>", "");
  }

  @ParameterizedTest
  @MethodSource("runs")
  void resumingAFinishedRunLosesNothing(Released release, String command) throws IOException {
    Path stored = release.path(command);
    Path run = release.copy(command, folder.resolve("run"));
    if (command.equals("tour")) {
      Released.execute(0, "--resume", run);
    } else {
      Released.execute(0, command, "--resume", run);
    }
    List<Path> jsonFiles = new ArrayList<>(resultFiles(stored, "json"));
    jsonFiles.add(stored.resolve("run.json"));
    for (Path file : jsonFiles) {
      Path name = stored.relativize(file);
      assertKeepsValues(name.toString(), Released.json(run.resolve(name)), Released.json(file));
    }
    for (Path file : resultFiles(stored, "csv")) {
      assertThat(run.resolve(stored.relativize(file))).hasSameTextualContentAs(file);
    }
    assertThat(run.resolve("report.html")).isNotEmptyFile();
  }
}
