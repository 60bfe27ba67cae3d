package org.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lockbench.cli.Jar.Outcome;

/** Paired runs, from the command line to the verdicts in their files. */
class PairedIT {
  private static final String PLUGIN = " --plugin " + Saboteurs.JAR;
  private static final String RUN =
      "run spinlock --threads 1 --iteration-ms 10 --out run --variants ";

  @TempDir Path folder;
  @RegisterExtension final Jar jar = new Jar();

  @BeforeEach
  void install() throws Exception {
    jar.copyInto(folder);
    Saboteurs.packInto(folder);
  }

  private JsonNode firstRowOfDiff(String files) throws Exception {
    Outcome diff = jar.run("diff " + files + " --format json").expect(0);
    return new ObjectMapper().readTree(diff.out()).at("/rows/0");
  }

  /** The saboteur does thirty times the work, so no load on the machine can hide it. */
  @Test
  void aTinyBudgetIsToppedUpUntilTheRowIsDecidedAndDiffAgrees() throws Exception {
    Outcome first = jar.run(RUN + "ttas,dawdles --budget 1s" + PLUGIN).expect(0);
    assertThat(first.err()).contains("The budget is spent", "--budget", "exclusion");
    JsonNode firstFork = jar.json("run/spinlock/ttas.json").at("/0/primaryMetric/rawData/0");

    Outcome second = jar.run("run --resume run --budget 1h" + PLUGIN).expect(0);
    assertThat(second.out()).containsPattern("ttas .* leader").containsPattern("dawdles .* behind");
    assertThat(jar.json("run/spinlock/ttas.json").at("/0/primaryMetric/rawData"))
        .hasSize(6)
        .startsWith(firstFork);
    JsonNode row = firstRowOfDiff("run/spinlock/ttas.json run/spinlock/dawdles.json");
    assertThat(row.path("test").asText()).isEqualTo("paired");
    assertThat(row.path("verdict").asText()).isEqualTo("worse");
    assertThat(jar.json("run/run.json").path("commandLine").asText())
        .startsWith("run spinlock")
        .contains("--threads 1", "--plugin saboteurs.jar")
        .doesNotContain("--out");
  }

  @Test
  @EnabledForJreRange(min = JRE.JAVA_21)
  void moreVirtualThreadsThanCarriersAreMeasuredAndChargedTheirCarriersTime() throws Exception {
    Outcome run =
        jar.run(
                "run readmostly --virtual-threads --variants jdk-lock,seqlock --threads 8"
                    + " --param holdTime=0.2us --quick --iteration-ms 10 --out run")
            .expect(0);
    assertThat(run.out()).containsPattern("Ranking .*\\R +holdTime=200ns");
    JsonNode row = jar.json("run/readmostly/seqlock.json").get(0);
    assertThat(row.path("jvmArgs").toString()).contains("-Djmh.executor=VIRTUAL");
    assertThat(row.at("/secondaryMetrics/cpuTime/score").asDouble()).isPositive();
  }

  @Test
  void aLockThatSkipsItsWorkGetsNoScore() throws Exception {
    Outcome failed = jar.run(RUN + "ttas,skips-work --forks 1" + PLUGIN).expect(1);
    assertThat(failed.lastError()).contains("spinlock/skips-work", "invariant");
    assertThat(jar.file("run/spinlock")).doesNotExist();
  }

  @Test
  void aVariantThatWorksInItsRivalsTurnsIsNotPaired() throws Exception {
    Outcome run = jar.run(RUN + "ttas,busy-helper --forks 2" + PLUGIN).expect(0);

    assertThat(run.err()).contains("spinlock/busy-helper would work in its rivals' turns");
    assertThat(jar.json("run/spinlock/ttas.json").at("/0/primaryMetric/rawData")).hasSize(2);
    assertThat(firstRowOfDiff("run").path("test").asText()).isEqualTo("welch");
  }

  /** JMH's sum of each thread's own rate breaks this bound many times over. */
  @ParameterizedTest
  @ValueSource(strings = {"", " --unpaired"})
  void aCrowdScoresNoMoreThanItsCpusCanDo(String method) throws Exception {
    int cpus = Runtime.getRuntime().availableProcessors();
    jar.run(
            "run lwlock --variants atomic --iteration-ms 30 --forks 1 --out run --param thinkTime=520"
                + (" --threads " + Math.min(1024, 24 * cpus) + method))
        .expect(0);

    JsonNode row = jar.json("run/lwlock/atomic.json").path(0);
    double busyCpus =
        row.at("/primaryMetric/score").asDouble()
            * row.at("/secondaryMetrics/cpuTime/score").asDouble()
            / 1000;
    assertThat(busyCpus).isPositive().isLessThan(2.0 * cpus);
  }

  @Test
  void noiseMeasuresAVariantAgainstItself() throws Exception {
    Outcome noise =
        jar.run("noise pin --threads 1 --forks 2 --iteration-ms 10 --out run --format json")
            .expect(0);

    JsonNode row = new ObjectMapper().readTree(noise.out()).at("/rows/0");
    assertThat(row.path("baselineName").asText()).isEqualTo("spinlock");
    assertThat(row.path("candidateName").asText()).isEqualTo("spinlock-again");
    assertThat(row.path("test").asText()).isEqualTo("paired");
    assertThat(jar.run("noise --resume run").expect(0).out()).contains("resolve", "of 1.");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void oneCpuMakesTwoThreadsACrowdAndIsRecorded() throws Exception {
    String allowed = Files.readString(Path.of("/proc/self/status"));
    String cpu = allowed.replaceFirst("(?s).*Cpus_allowed_list:\\s*(\\d+).*", "$1");
    jar.run(
            "run pin --variants spinlock --threads max,2 --forks 1 --iteration-ms 10 --out run --cpus "
                + cpu)
        .expect(0);

    assertThat(jar.json("run/run.json").path("placement"))
        .hasToString("{\"policy\":\"compact\",\"cpus\":[" + cpu + "]}");
    assertThat(jar.json("run/pin/spinlock.json"))
        .map(row -> row.path("threads") + " " + row.path("oversubscribed").asBoolean())
        .containsExactly("1 false", "2 true");
  }
}
