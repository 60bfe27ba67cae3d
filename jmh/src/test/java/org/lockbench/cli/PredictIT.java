package org.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.lockbench.cli.Jar.Outcome;

class PredictIT {
  private static final String PIN =
      "predict pin --cores 4 --threads 4,6 --variants spinlock,cas-backoff --iteration-ms 2";

  @RegisterExtension final Jar jar = new Jar();

  @BeforeEach
  void copyJar(@TempDir Path folder) throws IOException {
    jar.copyInto(folder);
  }

  @Test
  void writesARunFolderOfPredictionsAndResumesIt() throws Exception {
    Outcome first = jar.run(PIN + " --latency --jobs 2 --out run").expect(0);
    assertThat(first.out()).contains("(predicted)", "buffer 0 state", "p99", "untested on pin");
    assertThat(jar.json("run/pin/spinlock.json"))
        .hasSize(4)
        .allMatch(row -> row.path("predicted").asBoolean() && row.path("forks").asInt() == 3);
    assertThat(jar.file("run/report.html")).content().contains("untested on pin");

    String csv = "diff run/pin/spinlock.csv run/pin/cas-backoff.csv --format json";
    Files.writeString(jar.file("diff.json"), jar.run(csv).expect(0).out());
    JsonNode rows = jar.json("diff.json").path("rows");
    assertThat(rows).isNotEmpty().allMatch(row -> row.path("predicted").asBoolean());
    assertThat(rows).allMatch(row -> row.path("p").isNull());

    Path result = jar.file("run/pin/spinlock.json");
    String whole = Files.readString(result);
    Files.delete(result);
    Files.delete(jar.file("run/.forks/row1-fork2.json"));
    assertThat(jar.run("run --resume run").expect(2).lastError()).contains("predict --resume");
    jar.run("predict --resume run --jobs 1").expect(0);
    assertThat(result).hasContent(whole);
  }

  /** From JDK 21 on, the jar switches continuations and a class path switches threads. */
  @Test
  void bothKindsOfCoroutineGiveTheSameFiles() throws Exception {
    jar.run(PIN + " --forks 1 --out jar").expect(0);
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-cp", "benchmarks.jar", Main.class.getName()));
    command.addAll(List.of((PIN + " --forks 1 --out path").split(" ", -1)));
    Process threads =
        new ProcessBuilder(command)
            .directory(jar.file("").toFile())
            .redirectErrorStream(true)
            .redirectOutput(jar.file("path.log").toFile())
            .start();
    try {
      new Jar.Launch(threads, jar.file("path.log"), jar.file("path.log")).finish().expect(0);
    } finally {
      threads.destroyForcibly();
    }
    assertThat(jar.file("path/pin/spinlock.json"))
        .hasSameBinaryContentAs(jar.file("jar/pin/spinlock.json"));
  }

  @Test
  void leadsWithTheTrafficWhereTheModelHasBeenWrong() throws Exception {
    String command = "predict freelist --cores 4 --variants single-spinlock,no-locks";
    assertThat(jar.run(command + " --forks 1 --iteration-ms 1 --out run").expect(0).out())
        .containsSubsequence("line transfers", "record on freelist", "speed-up", ", unreliable");
    assertThat(jar.run("diff run --format markdown").expect(0).out())
        .containsSubsequence("record on freelist", "transfers per operation", ", unreliable");
  }

  @Test
  void scoresInPartsAndKeepsOtherFiles() throws Exception {
    jar.run("score --out record.csv --minutes 0").expect(0);
    String first = Files.readString(jar.file("record.csv"));
    assertThat(jar.run("score --out record.csv --minutes 0").expect(0).err()).contains("again");
    assertThat(jar.file("record.csv")).content().startsWith(first).isNotEqualTo(first);

    Files.writeString(jar.file("record.csv"), "mine");
    assertThat(jar.run("score --out record.csv").expect(2).lastError()).contains("a new file");
    assertThat(jar.file("record.csv")).hasContent("mine");
  }

  @Test
  void refusesARivalByNameAndWritesNothing() throws Exception {
    assertThat(jar.run("predict spinlock --variants jdk-synchronized --out run").expect(2).err())
        .contains("cannot predict spinlock/jdk-synchronized");
    assertThat(jar.file("run")).doesNotExist();
  }

  @Test
  void catchesABrokenPluginAndKeepsNoResultForIt() throws Exception {
    NoLockPlugin.packInto(jar.file("none.jar"));
    Outcome failed =
        jar.run(
            "predict spinlock --cores 4 --threads 4 --variants none --iteration-ms 2 --forks 1"
                + " --seed 5 --plugin none.jar --out run");
    assertThat(failed.expect(1).lastError()).contains("spinlock/none", "is broken", "--seed 5");
    assertThat(jar.file("run/spinlock")).doesNotExist();
  }

  @Test
  void reproducesAMailWithItsOwnClients() throws Exception {
    Outcome outcome = jar.run("reproduce pin --predict --forks 1 --iteration-ms 1 --out run");
    assertThat(outcome.expect(0).out())
        .contains("Claims, as predicted for power8")
        .doesNotContain("measured", "needs more CPUs");
    assertThat(jar.json("run/pin/pin.andres.json"))
        .allMatch(row -> row.path("threads").asInt() == 64 && row.path("predicted").asBoolean());
    assertThat(jar.file("run/pin/why.txt")).content().contains("ProcArrayLock");
  }
}
