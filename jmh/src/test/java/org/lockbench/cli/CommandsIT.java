package org.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.PATH;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lockbench.cli.Jar.Outcome;

/** The commands that measure, as a user runs them. */
class CommandsIT {
  private static final String BRIEFLY = " -wi 0 -i 1 -r 10ms";

  @TempDir Path folder;
  @RegisterExtension final Jar jar = new Jar();

  @BeforeEach
  void install() throws Exception {
    jar.copyInto(folder);
  }

  @Test
  void theTourComparesSixPatches() throws Exception {
    Outcome tour =
        jar.withFlags("-XX:ActiveProcessorCount=1").run("--quick --forks 1 --iteration-ms 5");
    assertThat(tour.expect(0).err())
        .startsWith("Expected time")
        .contains("fork 1 of 24", "Results are in results")
        .doesNotContain("WARNING", "\r");
    assertThat(tour.out()).contains("too short to decide").doesNotContain("Expected time");
    for (String patch : List.of("freelist", "mapping", "pgxact", "pin", "clog", "procarray")) {
      assertThat(tour.out()).containsPattern("(?m)^ +" + patch + " +\\S+ -> \\S+ +[\\d.]+x ");
    }
    assertThat(tour.out().lines()).allMatch(line -> line.length() <= 100);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " --unpaired"})
  void runMergesItsForksIntoAnAnonymousFolderThatDiffReads(String method) throws Exception {
    Outcome run =
        jar.withFlags("-Dproxy=secret.example")
            .run(
                "run pin --variants spinlock,cas-backoff --threads 1 --forks 2 --iteration-ms 5 --out run"
                    + method);
    assertThat(run.expect(0).out()).contains("cas-backoff against spinlock");

    JsonNode row = jar.json("run/pin/cas-backoff.json").path(0);
    assertThat(row.at("/params/variant").asText()).isEqualTo("cas-backoff");
    assertThat(row.at("/primaryMetric/rawData")).hasSize(2).allMatch(fork -> fork.size() == 3);
    assertThat(row.at("/secondaryMetrics/fairness/score").asDouble()).isEqualTo(1);
    assertThat(row.has("oversubscribed")).isFalse();
    assertThat(Files.readAllLines(jar.file("run/pin/cas-backoff.csv"))).hasSize(2);

    JsonNode host = jar.json("run/host.json");
    assertThat(host.path("jdk").asText()).isEqualTo(System.getProperty("java.version"));
    assertThat(host.path("kernel").asText()).isEqualTo(System.getProperty("os.version"));
    assertThat(host.path("jvmFlags").toString()).contains("-XX:+UseG1GC");
    assertThat(host.path("lockbenchVersion").asText()).matches("\\d+\\.\\d+.*");
    assertThat(host.fieldNames()).toIterable().contains("cpu", "cacheLineBytes", "loadAverage");
    for (Path file : jar.filesUnder("run")) {
      assertThat(Files.readString(file))
          .as(file.toString())
          .doesNotContain("secret.example", folder.toString(), System.getProperty("java.home"));
    }

    Outcome diff = jar.run("diff run/pin/spinlock.json run/pin/cas-backoff.json --format json");
    assertThat(diff.expect(0).out())
        .contains("\"speedup\"", method.isEmpty() ? "\"paired\"" : "\"welch\"");
    assertThat(jar.run("run pin --out run").expect(2).err()).contains("already holds a run");
    assertThat(jar.run("reproduce --resume run").expect(2).err()).contains("use run --resume");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " --unpaired"})
  void aSweepWithLatencyMarksAndSkipsWhereThreadsOutnumberCpus(String method) throws Exception {
    Outcome run =
        jar.withFlags("-XX:ActiveProcessorCount=1")
            .run(
                "run pin --variants spinlock,cas --threads 2 --param holdTime=0,7 --latency"
                    + " --forks 1 --iteration-ms 10 --out run"
                    + method);
    assertThat(run.expect(0).err()).containsOnlyOnce("Skipped pin/cas on 2 threads");
    assertThat(run.out()).contains("holdTime=7", "p50", "p99.9", "more threads than CPUs");
    assertThat(jar.file("run/pin/cas.json")).doesNotExist();
    assertThat(jar.file("run/report.html")).content().contains("Skipped pin/cas on 2 threads");
    assertThat(jar.json("run/pin/spinlock.json"))
        .allMatch(row -> row.path("oversubscribed").asBoolean())
        .map(row -> row.path("mode").asText() + " " + row.at("/params/holdTime").asText())
        .containsExactly("thrpt 0", "thrpt 7", "sample 0", "sample 7");
  }

  @Test
  void jmhFlagsKeepOurJvmFlagsForEachVariant() throws Exception {
    Outcome jmh =
        jar.run(
            "DescriptorBenchmark -t 1 -f 1 -p variant=aligned-64,object-64 -prof gc -rf json"
                + " -jvmArgsAppend -Dmine=1"
                + BRIEFLY);
    assertThat(jmh.expect(0).out() + jmh.err()).doesNotContain("WARNING");
    JsonNode rows = jar.json("jmh-result.json");
    assertThat(rows).hasSize(2).allMatch(row -> row.path("secondaryMetrics").has("gc.count"));
    assertThat(rows.at("/0/jvmArgs").toString())
        .contains("-XX:+UseG1GC", "-Dmine=1")
        .doesNotContain("ObjectAlignment");
    assertThat(rows.at("/1/jvmArgs").toString()).contains("-XX:ObjectAlignmentInBytes=64");
  }

  @Test
  void withoutAForkItNamesTheFlagsThatThisJvmNeeds() throws Exception {
    String arguments = "PinBenchmark -t 1 -f 0 -p variant=spinlock" + BRIEFLY;
    Outcome refused = jar.withFlags("-XX:G1HeapRegionSize=4m").run(arguments);
    assertThat(refused.expect(1).lastError()).contains("-XX:+UseG1GC -XX:G1HeapRegionSize=1m");
    jar.withFlags("-XX:+UseG1GC", "-XX:G1HeapRegionSize=1m").run(arguments).expect(0);
  }

  @Test
  @EnabledOnOs(
      value = {OS.LINUX, OS.MAC},
      architectures = {"amd64", "x86_64", "aarch64"})
  void profileDrawsEachVariantAndTheirDifferences() throws Exception {
    Outcome profile =
        jar.run("profile spinlock --variants tas,ttas --threads 1 --seconds 1 --out p");
    assertThat(profile.expect(0).out())
        .contains("spinlock/ttas on 1 thread, wall time", "spinning 0.0%", "Backend.work");
    assertThat(profile.err()).doesNotContain("WARNING");
    assertThat(jar.filesUnder("p"))
        .map(file -> file.getFileName().toString())
        .contains("tas.html", "ttas.html", "diff_tas_ttas.html", "diff_ttas_tas.html");
    assertThat(jar.file("p/ttas.collapsed"))
        .content()
        .contains("SpinlockWorkload.operate")
        .doesNotContain("SubjectBenchmark.build", "Trial.check");
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void jmhFindsTheProfilerInOurJar() throws Exception {
    jar.run(
            "SpinlockBenchmark -p variant=tas -t 1 -f 1 -wi 0 -i 1 -r 200ms"
                + " -prof async:event=wall;output=collapsed;dir=a")
        .expect(0);
    // So short a run has few samples, but the fork's main thread is in all of them.
    assertThat(jar.filesUnder("a")).singleElement(PATH).content().contains("ForkedMain.main");
  }

  @ParameterizedTest
  @EnabledOnOs({OS.LINUX, OS.MAC})
  @CsvSource({
    "WalBenchmark -p variant=single-lock -prof async:event=wall;output=collapsed;dir=a, single-lock",
    "PgbenchBenchmark -p variant=pg17 -p scale=10 -prof jfr:dir=a, Throughput-scale-10-variant-pg17"
  })
  void aProfilersFolderHasANameThatFits(String arguments, String inName) throws Exception {
    jar.run(arguments + " -t 1 -f 1 -wi 0 -i 1 -r 200ms").expect(0);
    assertThat(jar.filesUnder("a")).singleElement().asString().contains(inName);
  }

  @Test
  void profileExplainsAnUnsupportedPlatform() throws Exception {
    Outcome refused = jar.withFlags("-Dos.name=Plan9").run("profile pin --out p");
    assertThat(refused.expect(1).err().lines())
        .singleElement()
        .asString()
        .contains("Plan9", "other commands work");
    assertThat(jar.file("p")).doesNotExist();
  }
}
