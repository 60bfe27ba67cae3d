package org.lockbench.checks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.bytebuddy.agent.ByteBuddyAgent;
import org.jspecify.annotations.Nullable;

/** A worker JVM, started on demand. A failure may leave threads spinning, so it ends the JVM. */
final class Fork implements AutoCloseable {
  private final List<String> command = new ArrayList<>();
  private final Path logs;

  /** The ordering checker ends all its threads, even after a failure. */
  private final boolean unwinds;

  /** Our variants say when they leave the seams, so in the others it means a race on Java state. */
  private final boolean mustStayBehindSeams;

  private @Nullable Process process;
  private @Nullable Path log;

  /**
   * Prepares a JVM for jobs like this one.
   *
   * @param overlay classes that take the place of the real ones
   */
  Fork(Project project, Job like, List<Path> overlay) {
    logs = project.output();
    unwinds = like.kind() == Check.Kind.ORDERING;
    mustStayBehindSeams = like.kind() == Check.Kind.ORDERING && project.plugins().isEmpty();
    command.addAll(List.of(Project.java(), "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx1g"));
    if (like.kind() == Check.Kind.MODEL) {
      // Lincheck runs one thread at a time. Told of more CPUs, the others would spin on them.
      command.add("-XX:ActiveProcessorCount=1");
      command.add("-XX:TieredStopAtLevel=1");
      command.add("-javaagent:" + Project.locationOf(ByteBuddyAgent.class));
    } else if (like.kind() == Check.Kind.ORDERING) {
      command.add("-XX:TieredStopAtLevel=1");
    } else {
      command.add("-XX:-RestrictContended");
      command.add("-D" + StressRunner.EVIDENCE + "=" + project.output());
      command.addAll(like.jit().flags());
    }
    String classPath =
        Stream.of(overlay, List.of(System.getProperty("java.class.path")), project.plugins())
            .flatMap(List::stream)
            .map(Object::toString)
            .collect(Collectors.joining(File.pathSeparator));
    Class<?> main = like.kind() == Check.Kind.ORDERING ? OrderingChecker.class : Worker.class;
    command.addAll(List.of("-cp", classPath, main.getName()));
  }

  /** Runs a {@link Job}, or one with a mutant. */
  Result run(Serializable job) {
    Result result;
    try {
      result = exchange(job);
    } catch (IOException e) {
      result = Result.error("the worker failed: " + e.getMessage(), "");
    }
    if (mustStayBehindSeams && result.status() == Result.Status.SKIPPED) {
      result = Result.wrong("the seams do not order all that it does: " + result.finding(), "");
    }
    if (result.failed() && !(unwinds && result.status() == Result.Status.WRONG)) {
      close();
    }
    return result;
  }

  private Result exchange(Serializable job) throws IOException {
    if (process == null || log == null) {
      log = Files.createTempFile(logs, "worker", ".log");
      process = new ProcessBuilder(command).redirectError(log.toFile()).start();
    }
    BufferedWriter jobs = process.outputWriter(UTF_8);
    jobs.write(Wire.encode(job) + "\n");
    jobs.flush();
    StringBuilder printed = new StringBuilder();
    BufferedReader answers = process.inputReader(UTF_8);
    for (String line = answers.readLine(); line != null; line = answers.readLine()) {
      if (Wire.isMessage(line)) {
        return Wire.decode(line, Result.class);
      }
      printed.append(line).append('\n');
    }
    return Result.error(
        "the worker exited with code " + process.onExit().join().exitValue(),
        printed + new String(Files.readAllBytes(log), UTF_8));
  }

  @Override
  public void close() {
    if (process != null) {
      process.destroyForcibly();
      process.onExit().join();
      process = null;
    }
  }
}
