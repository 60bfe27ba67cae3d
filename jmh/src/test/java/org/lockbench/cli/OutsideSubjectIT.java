package org.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.example.HitCount;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.lockbench.cli.Jar.Outcome;

/** A subject that comes from a plug-in, and has no JMH class. */
class OutsideSubjectIT {
  private static final String BENCHMARK = "org.lockbench.plugins.Hit-countBenchmark.operation";
  private static final String PLUGIN = " --plugin hits.jar";
  private static final String BRIEFLY = " --threads 1 --forks 1 --iteration-ms 5";

  @TempDir Path folder;
  @RegisterExtension final Jar jar = new Jar();

  @BeforeEach
  void install() throws Exception {
    jar.copyInto(folder);
    HitCount.packInto(jar.file("hits.jar"), HitCount.class);
  }

  @Test
  void isListedMeasuredAndThenComparedWithoutItsJar() throws Exception {
    assertThat(jar.run("list hit-count" + PLUGIN).expect(0).out())
        .contains("hits.jar", "packed (before)", "--param step=1");
    Outcome run = jar.run("run hit-count --param step=5,05,+5 --out run" + BRIEFLY + PLUGIN);
    assertThat(run.expect(0).out()).contains("padded against packed", "Ranking of Hit-count");

    assertOneRow(jar.json("run/hit-count/padded.json"), BENCHMARK, "5");
    assertThat(jar.file("run/hit-count/padded.csv")).content().contains(BENCHMARK, "Param: step");
    assertThat(jar.run("diff run").expect(0).out())
        .contains("Hit-countBenchmark: padded against packed", "step=5");
    jar.run("report run --out page.html").expect(0);
    assertThat(jar.file("page.html")).content().contains("Hit-countBenchmark", "padded");
  }

  @Test
  void takesABuiltInNameButNotItsBenchmark() throws Exception {
    HitCount.packInto(jar.file("pin.jar"), HitCount.NamedPin.class);
    Outcome run =
        jar.run("run pin --variants padded --unpaired --out run --plugin pin.jar" + BRIEFLY);

    assertThat(run.expect(0).err()).containsOnlyOnce("takes the place of the built-in one");
    assertOneRow(
        jar.json("run/pin/padded.json"), "org.lockbench.plugins.PinBenchmark.operation", "1");
  }

  @Test
  void answersToJmhsOwnCommandLine() throws Exception {
    String line = "Hit-count -p variant=padded -p step=03 -t 1 -f 1 -wi 0 -i 1 -r 10ms -rf json";
    assertThat(jar.run(line + PLUGIN).expect(0).out())
        .contains("# Benchmark: " + BENCHMARK, "(step)")
        .doesNotContain("Generic");
    assertOneRow(jar.json("jmh-result.json"), BENCHMARK, "3");
    assertThat(jar.run("-lp Hit" + PLUGIN).expect(0).out())
        .contains(BENCHMARK, "param \"variant\" = {packed, padded}", "param \"step\" = {1}");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void isProfiled() throws Exception {
    jar.run("profile hit-count --variants padded --threads 1 --seconds 1 --out graphs" + PLUGIN)
        .expect(0);
    assertThat(jar.file("graphs/padded.collapsed")).content().contains("org.example.HitCount");
  }

  @Test
  void hasItsLayoutChecked() throws Exception {
    assertThat(jar.run("layout" + PLUGIN).expect(0).out())
        .contains("hit-count padded: as stated: hits records of 4 bytes, stride 128");
  }

  @Test
  void isPredictedUnlessItsWorkloadBypassesTheSeams() throws Exception {
    String line = "predict hit-count --threads 2 --forks 1 --out run";
    HitCount.packInto(jar.file("secret.jar"), HitCount.Secretive.class);
    assertThat(jar.run(line + " --plugin secret.jar").expect(2).lastError())
        .contains("the workload of hit-count uses AtomicInteger");

    jar.run(line + PLUGIN).expect(0);
    assertThat(falseSharing("packed")).isPositive();
    assertThat(falseSharing("padded")).isZero();
  }

  private double falseSharing(String variant) throws Exception {
    JsonNode rows = jar.json("run/hit-count/" + variant + ".json");
    return rows.requiredAt("/0/secondaryMetrics/transfers.falseSharing/score").asDouble();
  }

  private static void assertOneRow(JsonNode rows, String benchmark, String step) {
    assertThat(rows).hasSize(1);
    assertThat(rows.at("/0/benchmark").asText()).isEqualTo(benchmark);
    assertThat(rows.at("/0/params"))
        .hasToString("{\"step\":\"%s\",\"thinkTime\":\"50\",\"variant\":\"padded\"}", step);
    assertThat(rows.at("/0/primaryMetric/score").asDouble()).isPositive();
  }
}
