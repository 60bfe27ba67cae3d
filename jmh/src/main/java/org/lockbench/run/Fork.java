package org.lockbench.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Collection;
import java.util.function.Consumer;
import org.lockbench.benchmarks.EventProfiler;
import org.lockbench.benchmarks.internal.JmhScenario;
import org.lockbench.benchmarks.internal.Launcher;
import org.lockbench.internal.UsageException;
import org.lockbench.workload.Scenario;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.ProfilersFailedException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Has JMH measure one scenario, under supervision. Hold the {@link MachineLock} meanwhile. */
public final class Fork {
  /** On a machine that stalls all the time, measuring again would never end. */
  private static final int MOST_ATTEMPTS = 3;

  private static final int OLDEST_JDK = 17;

  private Fork() {}

  /**
   * Rejects, before anything is written, the settings of this JVM that would stop every fork. From
   * then on JMH's JSON has its raw data, whatever the user asked of JMH.
   */
  public static void requirePossible() {
    JmhProperties.keepRawData();
    requirePossible(new OptionsBuilder().build());
  }

  static void requirePossible(Launcher launcher) {
    if (launcher.release() < OLDEST_JDK) {
      throw new UsageException(
          "%s is JDK %s, and lockbench's own benchmarks need %s or later"
              .formatted(launcher.java(), launcher.jdk(), OLDEST_JDK));
    }
    requirePossible(ForkFlags.options(launcher).build());
  }

  static void requirePossible(Options options) {
    JmhProperties.requireUsable(new ForkFlags(options).properties(), !options.getJvm().hasValue());
    JmhProperties.requireUsable(System.getProperties(), false);
    Duration unusedDeadline = Pace.deadline(Duration.ZERO, 1, 1);
  }

  /**
   * Runs one fork in one mode, silently but for warnings on standard error.
   *
   * @throws RunFailure with the fork's output as its detail
   */
  public static RunResult measure(Scenario scenario, ChainedOptionsBuilder options) {
    return measure(scenario, options, System.err::println);
  }

  /**
   * The same, and measures again if the run was suspended meanwhile.
   *
   * @param warnings takes whole lines, which start with {@code warning:}
   */
  static RunResult measure(
      Scenario scenario, ChainedOptionsBuilder options, Consumer<String> warnings) {
    Options oneFork = options.forks(1).build();
    for (int attempt = 1; ; attempt++) {
      try (Watchdog watchdog = new Watchdog()) {
        RunResult result = silently(scenario, oneFork, watchdog, warnings);
        if (watchdog.suspensions() == 0 || attempt == MOST_ATTEMPTS) {
          warnIfSuspended(scenario, watchdog, warnings);
          return result;
        }
      }
    }
  }

  private static RunResult silently(
      Scenario scenario, Options options, Watchdog watchdog, Consumer<String> warnings) {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    OutputFormat out =
        OutputFormatFactory.createFormatInstance(
            new PrintStream(log, true, UTF_8), VerboseMode.NORMAL);
    try {
      return supervise(scenario, options, out, watchdog, warnings).iterator().next();
    } catch (RunFailure e) {
      throw e.after(log.toString(UTF_8));
    }
  }

  /** Runs as many forks and modes as {@code base} asks for. */
  static Collection<RunResult> run(
      Scenario scenario, Options base, OutputFormat out, Consumer<String> warnings) {
    try (Watchdog watchdog = new Watchdog()) {
      Collection<RunResult> results = supervise(scenario, base, out, watchdog, warnings);
      warnIfSuspended(scenario, watchdog, warnings);
      return results;
    }
  }

  private static void warnIfSuspended(
      Scenario scenario, Watchdog watchdog, Consumer<String> warnings) {
    if (watchdog.suspensions() > 0) {
      warnings.accept(
          "warning: the run stood still while measuring %s; an iteration may include the pause"
              .formatted(scenario));
    }
  }

  private static Collection<RunResult> supervise(
      Scenario scenario,
      Options base,
      OutputFormat out,
      Watchdog watchdog,
      Consumer<String> warnings) {
    Interruption.expect();
    try (StrayReport strays = new StrayReport(scenario, warnings)) {
      Options options = optionsFor(scenario, base, strays);
      try {
        Collection<RunResult> results =
            JmhScenario.named(new Runner(options, new WatchedOutput(out, watchdog)).run());
        requireMeasured(scenario, results);
        return results;
      } catch (ProfilersFailedException e) {
        throw new UsageException("cannot use the profiler: " + describe(e), e);
      } catch (RunnerException | IllegalStateException e) {
        Interruption.yieldIfStopping();
        Suspect suspect = new Suspect(scenario);
        throw watchdog
            .hang()
            .map(hang -> suspect.hang(hang.deadline(), "an iteration", hang.threadDump(), e))
            .orElseGet(() -> suspect.failure("failed: " + describe(e), "", e));
      }
    }
  }

  private static Options optionsFor(Scenario scenario, Options base, StrayReport strays) {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .parent(base)
            .threads(scenario.threads())
            .jvmArgsPrepend(new ForkFlags(base).prepend(scenario))
            .addProfiler(EventProfiler.class)
            .addProfiler(OrphanGuard.class, Long.toString(ProcessHandle.current().pid()))
            .shouldFailOnError(true);
    strays.requestIn(options);
    JmhScenario.select(scenario, options);
    return options.build();
  }

  /** JMH ignores a parameter that the class does not declare, and a fork that exits quietly. */
  private static void requireMeasured(Scenario scenario, Collection<RunResult> results) {
    if (results.isEmpty()) {
      throw new Suspect(scenario).failure("failed: the fork gave no result", "", null);
    }
    for (RunResult result : results) {
      if (!result.getParams().getParamsKeys().containsAll(scenario.values().keySet())) {
        throw new RunFailure(
            "%s needs a @Param for each of %s"
                .formatted(result.getParams().getBenchmark(), scenario.values().keySet()));
      }
    }
  }

  static String describe(Throwable wrapped) {
    Throwable failure = RunFailure.rootOf(wrapped);
    if (failure instanceof ClassNotFoundException) {
      return "there is no class or profiler named " + failure.getMessage();
    }
    String message = failure.getMessage();
    return message == null || failure instanceof Error ? failure.toString() : message;
  }
}
