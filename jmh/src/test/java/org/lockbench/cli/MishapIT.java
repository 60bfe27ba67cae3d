package org.lockbench.cli;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lockbench.cli.Jar.Launch;
import org.lockbench.cli.Jar.Outcome;

/** Whatever goes wrong, no finished fork is lost, no fork stays behind and no result is false. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs signals and ulimit")
class MishapIT {
  private static final String PLUGIN = " --plugin " + Saboteurs.JAR;
  private static final String RUN =
      "run spinlock --threads 1 --iteration-ms 5 --out run --variants ";

  /** These follow the saboteur's name. Paired, it has the JVMs of two rivals alive beside it. */
  private static final String PAIRED = ",tas,ttas";

  private static final String UNPAIRED = " --unpaired";

  @TempDir Path folder;
  @RegisterExtension final Jar jar = new Jar();

  @BeforeEach
  void install() throws Exception {
    jar.copyInto(folder);
    Saboteurs.packInto(folder);
  }

  @ParameterizedTest
  @ValueSource(strings = {PAIRED, UNPAIRED})
  void aViolationLeavesNoResultAndCannotBeResumedAway(String method) throws Exception {
    Outcome failed = jar.run(RUN + "leaks-permits" + method + " --forks 1" + PLUGIN).expect(1);
    assertThat(failed.lastError())
        .contains("spinlock/leaks-permits", "invariant B2 is broken")
        .doesNotContain("--resume");
    assertThat(jar.file("run/violation.txt")).content().contains("InvariantViolation");

    assertThat(jar.run("run --resume run" + PLUGIN).expect(2).err()).contains("invariant broke");
    assertThat(jar.file("run/spinlock")).doesNotExist();
    assertThat(jar.file("run/report.html")).doesNotExist();
  }

  @Test
  void aViolationUnderJmhFlagsLeavesNeitherANewNorAStaleFile() throws Exception {
    Files.writeString(jar.file("r.json"), "earlier");
    Outcome failed =
        jar.run(
            "Spinlock -t 1 -f 1 -wi 0 -i 1 -r 5ms -foe false -rf json -rff r.json"
                + " -p variant=leaks-permits,ttas"
                + PLUGIN);
    assertThat(failed.expect(1).lastError()).contains("invariant B2 is broken", "r.json.old");
    assertThat(failed.out()).containsPattern("SpinlockBenchmark.operation +.* ttas ");
    assertThat(jar.file("r.json")).doesNotExist();
    assertThat(jar.file("r.json.old")).hasContent("earlier");
  }

  @ParameterizedTest
  @ValueSource(strings = {PAIRED, UNPAIRED})
  void aForkThatDiesFailsTheRun(String method) throws Exception {
    Outcome failed = jar.run(RUN + "crashes" + method + " --forks 1" + PLUGIN).expect(1);
    assertThat(failed.lastError()).contains("spinlock/crashes", "exit code 3", "--resume run");
    assertThat(jar.file("run/spinlock")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {PAIRED, UNPAIRED})
  void aHungForkIsEndedWithAThreadDump(String method) throws Exception {
    Files.createFile(jar.file(Saboteurs.ARMED));
    String dump = "";
    // On a loaded machine, a short deadline passes before the fork has got as far as hanging.
    for (int seconds = 4; seconds <= 64 && !dump.contains("stallIfArmed"); seconds *= 4) {
      String arguments = seconds == 4 ? RUN + "stalls" + method : "run --resume run";
      Outcome failed = jar.withFlags("-Dlockbench.deadline=" + seconds).run(arguments + PLUGIN);
      assertThat(failed.expect(1).lastError()).contains("spinlock/stalls", "hung", seconds + " s");
      assertThat(failed.lastError())
          .contains("checks.jar --plugin", Saboteurs.JAR, "failure.txt")
          .doesNotContain("--resume");
      assertThat(failed.err()).doesNotContain("Full thread dump");
      dump = Files.readString(jar.file("run/failure.txt"));
    }
    assertThat(dump).contains("Saboteurs.stallIfArmed");
    awaitNoFork();
  }

  /** Sends SIGTERM, which Java treats as Ctrl-C: a build in the background ignores SIGINT. */
  @ParameterizedTest
  @ValueSource(strings = {PAIRED, UNPAIRED})
  void anInterruptedRunSaysHowToResumeAndRefusesToMixSettings(String method) throws Exception {
    Launch launch = startAndStallInSecondFork(method);
    launch.process().destroy();
    assertThat(launch.finish().lastError()).contains("Interrupted", "run --resume run --plugin");
    awaitNoFork();

    assertThat(jar.run("run --resume run").expect(2).err()).contains("give --plugin again");
    assertThat(jar.run("run --resume run --iteration-ms 7" + PLUGIN).expect(2).err())
        .contains("other options");
    Files.delete(jar.file("run/host.json"));
    assertThat(jar.withFlags("-Xss2m").run("run --resume run" + PLUGIN).expect(2).err())
        .contains("jvmFlags was");
    try (FileSystem plugin = FileSystems.newFileSystem(jar.file(Saboteurs.JAR))) {
      Files.writeString(plugin.getPath("Added.class"), "new code");
    }
    assertThat(jar.run("run --resume run" + PLUGIN).expect(2).err()).contains("has changed");
  }

  @ParameterizedTest
  @ValueSource(strings = {PAIRED, UNPAIRED})
  void aKilledRunLeavesNoOrphanAndIsCompletedFromItsFinishedForks(String method) throws Exception {
    Launch launch = startAndStallInSecondFork(method);
    launch.process().destroyForcibly();
    awaitNoFork();
    assertThat(jar.file("run/spinlock")).doesNotExist();
    JsonNode first = jar.json("run/.forks/row1-fork1.json").at("/primaryMetric/rawData/0");

    Files.createFile(jar.file(Saboteurs.DISARMED));
    assertThat(jar.run("run --resume run" + PLUGIN).expect(0).err())
        .contains(method.equals(PAIRED) ? "3 more forks" : "1 more fork");
    JsonNode forks = jar.json("run/spinlock/stalls.json").at("/0/primaryMetric/rawData");
    assertThat(forks).hasSize(2).startsWith(first);
  }

  @Test
  void aFullDiskLeavesOnlyWholeFilesAndARunToResume() throws Exception {
    // Room for a fork's file and for the results, but not for the report with its chart library.
    Outcome failed = jar.withLargestFile(400).run(RUN + "ttas --forks 1").expect(1);
    assertThat(failed.lastError()).contains("cannot write", "--resume run");
    assertThat(jar.filesUnder("run"))
        .noneMatch(file -> file.getFileName().toString().contains("report"));

    assertThat(jar.run("run --resume run").expect(0).err()).contains("measured already");
    assertThat(jar.file("run/report.html")).isNotEmptyFile();
  }

  @Test
  void aSecondRunIsToldWhyItWaits() throws Exception {
    Launch second;
    try (FileChannel lock = FileChannel.open(jar.file("lock"), CREATE, WRITE)) {
      lock.lock();
      second = jar.start(RUN + "ttas --forks 1");
      Jar.await("it explains", () -> Files.readString(second.err()).contains("spoil each other"));
      assertThat(jar.file("run")).doesNotExist();
    }
    second.finish().expect(0);
    assertThat(jar.file("run/spinlock/ttas.json")).exists();
  }

  private void awaitNoFork() throws Exception {
    Jar.await("the hung fork is gone", () -> Saboteurs.stalledForkIsGone(folder));
    // Every fork names the plug-in by its whole path. A process that has ended shows no arguments.
    Jar.await(
        "its rivals are gone",
        () ->
            ProcessHandle.allProcesses()
                .flatMap(process -> process.info().commandLine().stream())
                .noneMatch(line -> line.contains(folder.toString())));
  }

  private Launch startAndStallInSecondFork(String method) throws Exception {
    Launch launch = jar.start(RUN + "stalls" + method + " --forks 2" + PLUGIN);
    Jar.await(
        "a fork stalls",
        () -> Files.exists(jar.file(Saboteurs.STALLED)) || !launch.process().isAlive());
    jar.adoptForksOf(launch);
    assertThat(Saboteurs.stalledForkIsGone(folder)).isFalse();
    return launch;
  }
}
