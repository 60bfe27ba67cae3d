package org.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A copy of benchmarks.jar in an empty folder, with a machine lock that nobody else uses. */
final class Jar implements AfterEachCallback {
  /** Far more than anything needs, so that a loaded machine fails no test. */
  private static final int PATIENCE_SECONDS = 300;

  private final List<ProcessHandle> started = new ArrayList<>();
  private final List<String> launcher = new ArrayList<>();
  private final List<String> jvmFlags = new ArrayList<>();
  private Path folder;

  record Outcome(int exitCode, String out, String err) {
    Outcome expect(int wanted) {
      assertThat(exitCode).as("the exit code after%n%s%s", out, err).isEqualTo(wanted);
      return this;
    }

    String lastError() {
      return err.lines().reduce("", (earlier, later) -> later);
    }
  }

  record Launch(Process process, Path out, Path err) {
    Outcome finish() throws Exception {
      assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)).as("it ended").isTrue();
      return new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
    }
  }

  void copyInto(Path empty) throws IOException {
    folder = empty;
    Files.copy(Path.of("target", "benchmarks.jar"), file("benchmarks.jar"));
  }

  Path file(String name) {
    return folder.resolve(name);
  }

  JsonNode json(String name) throws IOException {
    return new ObjectMapper().readTree(file(name).toFile());
  }

  List<Path> filesUnder(String name) throws IOException {
    try (Stream<Path> files = Files.walk(file(name))) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  /** For the next launch only. */
  Jar withFlags(String... flags) {
    jvmFlags.addAll(List.of(flags));
    return this;
  }

  /** For the next launch only: a write past about this size fails, as on a full disk. */
  Jar withLargestFile(int blocks) {
    launcher.addAll(List.of("sh", "-c", "ulimit -f " + blocks + " && exec \"$@\"", "sh"));
    return this;
  }

  Outcome run(String arguments) throws Exception {
    return start(arguments).finish();
  }

  Launch start(String arguments) throws IOException {
    List<String> command = new ArrayList<>(launcher);
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    // No test looks at speed, and without C2 they take less of it.
    command.add("-XX:TieredStopAtLevel=1");
    command.addAll(jvmFlags);
    if (Runtime.version().feature() >= 24) {
      command.add("--sun-misc-unsafe-memory-access=allow");
    }
    command.addAll(List.of("-jar", "benchmarks.jar"));
    command.addAll(List.of(arguments.split(" ", -1)));
    launcher.clear();
    jvmFlags.clear();
    Path out = Files.createTempFile(folder, "stdout", ".log");
    Path err = Files.createTempFile(folder, "stderr", ".log");
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("LOCKBENCH_LOCK", file("lock").toString());
    builder.environment().keySet().removeIf(name -> name.matches(".*JAVA_(TOOL_)?OPTIONS"));
    Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    started.add(process.toHandle());
    return new Launch(process, out, err);
  }

  /** Has the launch's present forks ended after the test, even if they are orphans by then. */
  void adoptForksOf(Launch launch) {
    launch.process().descendants().forEach(started::add);
  }

  static void await(String what, Callable<Boolean> condition) throws Exception {
    long start = System.nanoTime();
    while (!condition.call()) {
      assertThat(TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start))
          .as("seconds spent waiting until " + what)
          .isLessThan(PATIENCE_SECONDS);
      Thread.sleep(50);
    }
  }

  @Override
  public void afterEach(ExtensionContext context) {
    for (ProcessHandle process : started) {
      if (process.isAlive()) {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
      }
    }
  }
}
