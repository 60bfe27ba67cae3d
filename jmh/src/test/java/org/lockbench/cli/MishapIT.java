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
import org.lockbench.cli.Jar.Launch;
import org.lockbench.cli.Jar.Outcome;

/** Whatever goes wrong, no finished fork is lost, no fork stays behind and no result is false. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs signals and ulimit")
class MishapIT {
  private static final String PLUGIN = " --plugin " + Saboteurs.JAR;
  private static final String RUN =
      "run spinlock --threads 1 --iteration-ms 5 --out run --variants ";

  @TempDir Path folder;
  @RegisterExtension final Jar jar = new Jar();

  @BeforeEach
  void install() throws Exception {
    jar.copyInto(folder);
    Saboteurs.packInto(folder);
  }

  @Test
  void aViolationLeavesNoResultAndCannotBeResumedAway() throws Exception {
    Outcome failed = jar.run(RUN + "ttas,leaks-permits --forks 1" + PLUGIN).expect(1);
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

  @Test
  void aForkThatDiesFailsTheRun() throws Exception {
    Outcome failed = jar.run(RUN + "crashes --forks 1" + PLUGIN).expect(1);
    assertThat(failed.lastError()).contains("spinlock/crashes", "exit code 3", "--resume run");
    assertThat(jar.file("run/spinlock")).doesNotExist();
  }

  @Test
  void aHungForkIsEndedWithAThreadDump() throws Exception {
    Files.createFile(jar.file(Saboteurs.ARMED));
    String dump = "";
    // On a loaded machine, a short deadline passes before the fork has got as far as hanging.
    for (int seconds = 4; seconds <= 64 && !dump.contains("stallIfArmed"); seconds *= 4) {
      String arguments = seconds == 4 ? RUN + "stalls" : "run --resume run";
      Outcome failed = jar.withFlags("-Dlockbench.deadline=" + seconds).run(arguments + PLUGIN);
      assertThat(failed.expect(1).lastError()).contains("spinlock/stalls", "hung", seconds + " s");
      dump = Files.readString(jar.file("run/failure.txt"));
    }
    assertThat(dump).contains("Saboteurs.stallIfArmed");
    Jar.await("the fork is gone", () -> Saboteurs.stalledForkIsGone(folder));
  }

  /** Sends SIGTERM, which Java treats as Ctrl-C: a build in the background ignores SIGINT. */
  @Test
  void anInterruptedRunSaysHowToResumeAndRefusesToMixSettings() throws Exception {
    Launch launch = startAndStallInSecondFork();
    launch.process().destroy();
    assertThat(launch.finish().lastError()).contains("Interrupted", "run --resume run --plugin");
    Jar.await("the fork is gone", () -> Saboteurs.stalledForkIsGone(folder));

    assertThat(jar.run("run --resume run").expect(2).err()).contains("give --plugin again");
    assertThat(jar.run("run --resume run --forks 3" + PLUGIN).expect(2).err())
        .contains("other options");
    assertThat(jar.withFlags("-Xss2m").run("run --resume run" + PLUGIN).expect(2).err())
        .contains("jvmFlags was");
    try (FileSystem plugin = FileSystems.newFileSystem(jar.file(Saboteurs.JAR))) {
      Files.writeString(plugin.getPath("Added.class"), "new code");
    }
    assertThat(jar.run("run --resume run" + PLUGIN).expect(2).err()).contains("has changed");
  }

  @Test
  void aKilledRunLeavesNoOrphanAndIsCompletedFromItsFinishedForks() throws Exception {
    Launch launch = startAndStallInSecondFork();
    launch.process().destroyForcibly();
    Jar.await("the fork is gone", () -> Saboteurs.stalledForkIsGone(folder));
    assertThat(jar.file("run/spinlock")).doesNotExist();
    JsonNode first = jar.json("run/.forks/row1-fork1.json").at("/primaryMetric/rawData/0");

    Files.createFile(jar.file(Saboteurs.DISARMED));
    assertThat(jar.run("run --resume run" + PLUGIN).expect(0).err()).contains("1 more fork");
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

  private Launch startAndStallInSecondFork() throws Exception {
    Launch launch = jar.start(RUN + "stalls --forks 2" + PLUGIN);
    Jar.await(
        "a fork stalls",
        () -> Files.exists(jar.file(Saboteurs.STALLED)) || !launch.process().isAlive());
    jar.adoptForksOf(launch);
    assertThat(Saboteurs.stalledForkIsGone(folder)).isFalse();
    return launch;
  }
}
