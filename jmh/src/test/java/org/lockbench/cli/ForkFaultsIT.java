package org.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.lockbench.cli.Jar.Outcome;

/** What the user's flags, plug-ins and numbers of threads can do to a plain JMH fork. */
class ForkFaultsIT {
  private static final String BRIEFLY = " -wi 0 -i 1 -r 20ms -rf json -rff r.json";
  private static final String PLUGIN = " --plugin " + Litterer.JAR;

  @TempDir Path folder;
  @RegisterExtension final Jar jar = new Jar();

  @BeforeEach
  void install() throws Exception {
    jar.copyInto(folder);
    Litterer.packInto(folder);
  }

  @Test
  void aCrowdGetsAScoreThatItsCpusCouldHaveEarned() throws Exception {
    int cpus = Runtime.getRuntime().availableProcessors();
    int threads = Math.min(1024, 8 * cpus);
    Outcome crowd =
        jar.run(
            "Lwlock -f 1 -p variant=atomic -bm thrpt,avgt -tu ns -opi 7 -t " + threads + BRIEFLY);
    assertThat(warnings(crowd.expect(0), "more threads than CPUs"))
        .hasSize(2)
        .allMatch(line -> line.contains("lwlock/atomic") && line.contains("commonWindow"));
    for (JsonNode row : jar.json("r.json")) {
      JsonNode common = row.at("/secondaryMetrics/commonWindow");
      assertThat(common.path("scoreUnit")).isEqualTo(row.at("/primaryMetric/scoreUnit"));
      double score = common.path("score").asDouble();
      double opsPerNano = row.path("mode").asText().equals("avgt") ? threads / score : score;
      double busyCpus = opsPerNano * row.at("/secondaryMetrics/cpuTime/score").asDouble();
      // The margin is for a container, which may briefly exceed its quota.
      assertThat(busyCpus).isPositive().isLessThan(cpus * 1.5);
    }
  }

  @Test
  void theNumberOfCpusDecidesWhatACrowdIs() throws Exception {
    String arguments = "Lwlock -f 1 -t 2 -p variant=atomic" + BRIEFLY;
    Outcome roomy = jar.withFlags("-XX:ActiveProcessorCount=2").run(arguments).expect(0);
    assertThat(warnings(roomy, "more threads than CPUs")).isEmpty();
    assertThat(jar.json("r.json").at("/0/secondaryMetrics").fieldNames())
        .toIterable()
        .contains("cpuTime", "fairness")
        .doesNotContain("commonWindow");

    Outcome tight = jar.withFlags("-XX:ActiveProcessorCount=1").run(arguments).expect(0);
    assertThat(warnings(tight, "more threads than CPUs")).hasSize(1);
  }

  @Test
  void jmhsCommandLineHonoursTheUsersHeapAndRawDataFlags() throws Exception {
    jar.withFlags("-XX:MaxHeapSize=300m", "-Djmh.json.rawData=false")
        .run("Spinlock -f 1 -t 1 -p variant=ttas" + BRIEFLY)
        .expect(0);
    JsonNode row = jar.json("r.json").path(0);
    assertThat(row.path("jvmArgs").toString()).contains("MaxHeapSize=300m").doesNotContain("-Xm");
    assertThat(row.at("/primaryMetric/rawData").toString()).isEqualTo("[]");
  }

  @Test
  void aRunFolderGetsItsRawDataWhateverJmhIsTold() throws Exception {
    jar.withFlags("-Djmh.json.rawData=false", "-Duser.language=ar", "-Duser.country=EG")
        .run("run spinlock --threads 1 --variants ttas --forks 1 --iteration-ms 5 --out run")
        .expect(0);
    JsonNode metric = jar.json("run/spinlock/ttas.json").at("/0/primaryMetric");
    assertThat(metric.path("score").asDouble()).isPositive();
    assertThat(metric.at("/rawData/0/0").asDouble()).isPositive();
  }

  @Test
  void aThreadLeftRunningIsNamedOnceAndKeepsNoJvmAlive() throws Exception {
    // JMH itself would now wait for longer than the test does.
    Outcome littered =
        jar.withFlags("-Djmh.shutdownTimeout=9999")
            .run("Spinlock -f 2 -t 1 -p variant=litters,tidy" + BRIEFLY + PLUGIN);
    assertThat(warnings(littered.expect(0), "leaves threads running"))
        .singleElement()
        .asString()
        .contains("spinlock/litters", "(left behind)");
    assertThat(warnings(littered, "exclusion")).hasSize(2);
    assertThat(jar.json("r.json").at("/0/primaryMetric/rawData")).hasSize(2);
  }

  @Test
  void aPluginUnderneathGetsTheNoticeOnOneThreadOnly() throws Exception {
    String arguments = "Sinval -f 1 -p lwlock=borrowed" + BRIEFLY + PLUGIN + " -t ";
    assertThat(warnings(jar.run(arguments + 1).expect(0), "exclusion"))
        .singleElement()
        .asString()
        .contains("lwlock/borrowed", "docs/plugins.md");
    assertThat(warnings(jar.run(arguments + 2).expect(0), "exclusion")).isEmpty();
  }

  @Test
  void theRunnersOwnBenchmarksAreNotOffered() throws Exception {
    for (String listing : List.of("-l", "-lp", ".* -l")) {
      assertThat(jar.run(listing).expect(0).out())
          .contains("PinBenchmark")
          .doesNotContain(".internal.");
    }
    assertThat(jar.run("Turns").expect(2).err()).contains("matches no benchmark");
  }

  private static List<String> warnings(Outcome outcome, String about) {
    return outcome
        .err()
        .lines()
        .filter(line -> line.startsWith("warning: ") && line.contains(about))
        .toList();
  }
}
