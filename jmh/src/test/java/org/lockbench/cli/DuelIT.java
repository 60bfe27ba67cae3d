package org.lockbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.lockbench.cli.Jar.Launch;
import org.lockbench.cli.Jar.Outcome;

/** Duels of two builds of Theirs: one on the oldest JMH, and one that brings no JMH at all. */
class DuelIT {
  @TempDir static Path builds;
  private static String oldest;
  private static String thin;

  @RegisterExtension final Jar jar = new Jar();

  @BeforeAll
  static void build() throws IOException {
    oldest =
        build("old", "oldest-jmh", Map.of("tokens", "10", "onlyHere", "Removed", "broken", "false"))
            + File.pathSeparator
            + Path.of("target", "oldest-jmh").toAbsolutePath()
            + "/*";
    thin =
        build(
            "new",
            "current-jmh",
            Map.of("tokens", "100000", "onlyHere", "Added", "broken", "true"));
  }

  private static String build(String name, String jmh, Map<String, String> blanks)
      throws IOException {
    String text;
    try (InputStream in = DuelIT.class.getResourceAsStream("/duel/Theirs.java.txt")) {
      text = new String(in.readAllBytes(), UTF_8);
    }
    for (var blank : blanks.entrySet()) {
      text = text.replace("[[" + blank.getKey() + "]]", blank.getValue());
    }
    Path classes = Files.createDirectories(builds.resolve(name));
    Path source = Files.writeString(classes.resolve("Theirs.java"), text);
    String path;
    try (Stream<Path> jars = Files.list(Path.of("target", jmh))) {
      path = jars.map(Path::toString).collect(joining(File.pathSeparator));
    }
    // A JVM of its own, or the processor would find the JMH of this one.
    Process javac =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "javac").toString(),
                "-J-XX:TieredStopAtLevel=1",
                "-cp",
                path,
                "-processorpath",
                path,
                "-d",
                classes.toString(),
                source.toString())
            .redirectErrorStream(true)
            .start();
    String output = new String(javac.getInputStream().readAllBytes(), UTF_8);
    assertThat(javac.onExit().join().exitValue()).as(output).isZero();
    String built = builds.resolve(name + ".jar").toString();
    assertThat(
            ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, "cf", built, "-C", classes.toString(), "."))
        .isZero();
    return built;
  }

  @BeforeEach
  void copyJar(@TempDir Path folder) throws IOException {
    jar.copyInto(folder);
  }

  private Outcome duel(String arguments) throws Exception {
    return jar.run("duel " + arguments + " --iteration-ms 15");
  }

  @Test
  void twoBuildsMeetOnTheirOwnJmhAndNoMishapCostsAnotherRow() throws Exception {
    Outcome outcome =
        duel(oldest
                + " "
                + thin
                + " Builds --forks 3 --out run --format json --fail-on-regression 5")
            .expect(1);

    JsonNode rows = new ObjectMapper().readTree(outcome.out()).path("rows");
    assertThat(rows).hasSize(1);
    assertThat(rows.get(0).path("benchmark").asText()).endsWith("Builds.changed");
    assertThat(rows.get(0).path("verdict").asText()).isEqualTo("worse");
    assertThat(rows.get(0).path("pairs").asInt()).isEqualTo(3);
    assertThat(outcome.err())
        .contains("new.jar brings no JMH")
        .contains("not in new.jar, and so not compared: BuildsRemoved.alone")
        .contains("not in old.jar, and so not compared: BuildsAdded.alone")
        .contains(
            "Builds.broken (avgt, threads=1) in new.jar failed: java.lang.IllegalStateException: it needs a repair")
        .contains("1 row failed");
    assertThat(outcome.lastError()).endsWith("0 passed, 1 failed, 0 undecided, 2 missing");
    assertThat(jar.run("diff run --fail-on-regression 5 --strict").expect(1).err())
        .contains("missing: BuildsRemoved.alone")
        .doesNotContain("missing: BuildsAdded");
    assertThat(jar.file("run/failure.txt")).content().contains("at com.example.Theirs");
    assertThat(jar.json("run/Builds/old.jar.json").get(0).path("jmhVersion").asText())
        .isEqualTo("1.19");
    assertThat(jar.file("run/report.html")).content().contains("new.jar");
    for (Path file : jar.filesUnder("run")) {
      assertThat(file).content().doesNotContain(builds.toString());
    }
  }

  @Test
  void turnsThatWouldMisleadAreNotTaken() throws Exception {
    Outcome outcome =
        jar.run(
                "duel "
                    + oldest
                    + " Slow Background Shots Groups --jvm-args=-Da=1 --jvm-args=-Da=2 --forks 1 --out run")
            .expect(0);

    assertThat(outcome.err())
        .containsPattern("Slow.sleep .*: an operation takes .* whole forks alternate")
        .containsPattern("Background.idle .*: its JVM goes on working in its rivals' turns")
        .containsPattern("Shots.batch .*: a single shot cannot be cut into turns");
    assertThat(outcome.err()).doesNotContain("different JVM flags");
    JsonNode shots = jar.json("run/Shots/Da=2.json").get(0);
    assertThat(shots.path("measurementBatchSize").asInt()).isEqualTo(7);
    assertThat(shots.at("/primaryMetric/rawData/0")).hasSize(3);
    assertThat(shots.path("jvmArgs")).map(JsonNode::asText).endsWith("-Down=1", "-Da=2");
    JsonNode group = jar.json("run/Groups/Da=1.json").get(0);
    assertThat(group.path("threads").asInt()).isEqualTo(2);
    assertThat(group.path("secondaryMetrics").fieldNames())
        .toIterable()
        .containsExactly("read", "write");
  }

  @Test
  void aParametersValuesAreComparedAndTheDuelIsToppedUp() throws Exception {
    String command = oldest + " Sizes --by tokens --baseline 100000";
    duel(command + " --forks 1 --out run").expect(0);
    JsonNode first = jar.json("run/Sizes/tokens=10.json").at("/0/primaryMetric/rawData/0");

    Outcome outcome = duel(command + " --forks 2 --resume run").expect(0);

    assertThat(outcome.out()).contains("tokens=10 against tokens=100000", "own.variant=mine");
    assertThat(jar.json("run/Sizes/tokens=10.json").at("/0/primaryMetric/rawData"))
        .hasSize(2)
        .first()
        .isEqualTo(first);
    assertThat(duel(command + " --param variant=other --resume run").expect(2).err())
        .contains("begun with other rows");
  }

  @Test
  void noForkOutlivesADuelThatIsKilled() throws Exception {
    Launch launch =
        jar.withFlags("-Djava.io.tmpdir=" + builds)
            .start("duel " + oldest + " " + oldest + " Stuck --out run");
    Jar.await("a fork is stuck", () -> Files.exists(jar.file("stuck")));
    jar.adoptForksOf(launch);
    List<ProcessHandle> forks = launch.process().descendants().toList();
    assertThat(forks).hasSize(2);

    launch.process().destroyForcibly();

    // An orphan that nobody reaps counts as alive, but has no command any more.
    Jar.await(
        "the forks have ended",
        () ->
            forks.stream().noneMatch(fork -> fork.isAlive() && fork.info().command().isPresent()));
  }

  @Test
  void runComparesSetsOfFlagsToo() throws Exception {
    Outcome outcome =
        jar.run(
                "run spinlock --variants tas --threads 1 --quick --iteration-ms 10 --out run --jvm-args= --jvm-args=-Xss2m")
            .expect(0);

    assertThat(outcome.out()).contains("-Xss2m against default");
    JsonNode rows = jar.json("run/spinlock/tas.json");
    assertThat(rows.get(0).path("jvmArgs")).map(JsonNode::asText).doesNotContain("-Xss2m");
    assertThat(rows.get(1).path("jvmArgs")).map(JsonNode::asText).contains("-Xss2m");
    assertThat(jar.run("run --resume run").expect(2).err()).contains("the same --java, --jvm-args");
  }
}
