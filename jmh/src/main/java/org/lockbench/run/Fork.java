package org.lockbench.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import org.lockbench.benchmarks.EventProfiler;
import org.lockbench.benchmarks.Forks;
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
  private Fork() {}

  /** Rejects, before anything is written, the settings of this JVM that would stop every fork. */
  public static void requirePossible() {
    requirePossible(new OptionsBuilder().build());
  }

  static void requirePossible(Options options) {
    List<String> unusedFlags = new ForkFlags(options).common();
    Duration unusedDeadline = Pace.deadline(Duration.ZERO, 1, 1);
  }

  /**
   * Runs one fork in one mode, silently.
   *
   * @throws RunFailure with the fork's output as its detail
   */
  public static RunResult measure(Scenario scenario, ChainedOptionsBuilder options) {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    OutputFormat out =
        OutputFormatFactory.createFormatInstance(
            new PrintStream(log, true, UTF_8), VerboseMode.NORMAL);
    try {
      return run(scenario, options.forks(1).build(), out).iterator().next();
    } catch (RunFailure e) {
      throw new RunFailure(String.valueOf(e.getMessage()), log.toString(UTF_8) + e.detail(), e);
    }
  }

  /** Runs as many forks and modes as {@code base} asks for. */
  static Collection<RunResult> run(Scenario scenario, Options base, OutputFormat out) {
    Interruption.expect();
    Options options = optionsFor(scenario, base);
    try (Watchdog watchdog = new Watchdog()) {
      try {
        Collection<RunResult> results = new Runner(options, new WatchedOutput(out, watchdog)).run();
        requireMeasured(scenario, results);
        return results;
      } catch (ProfilersFailedException e) {
        throw new IllegalArgumentException("cannot use the profiler: " + describe(e), e);
      } catch (RunnerException | IllegalStateException e) {
        Interruption.yieldIfStopping();
        throw watchdog
            .hang()
            .map(hang -> hung(scenario, hang, e))
            .orElseGet(() -> new RunFailure(scenario + " failed: " + describe(e), "", e));
      }
    }
  }

  private static Options optionsFor(Scenario scenario, Options base) {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .parent(base)
            .include("^" + Pattern.quote(Forks.benchmark(scenario.subject())) + "$")
            .threads(scenario.threads())
            .jvmArgsPrepend(new ForkFlags(base).prepend(scenario))
            .addProfiler(EventProfiler.class)
            .addProfiler(OrphanGuard.class, Long.toString(ProcessHandle.current().pid()))
            .shouldFailOnError(true);
    scenario.values().forEach(options::param);
    return options.build();
  }

  /** JMH ignores a parameter that the class does not declare, and a fork that exits quietly. */
  private static void requireMeasured(Scenario scenario, Collection<RunResult> results) {
    if (results.isEmpty()) {
      throw new RunFailure(scenario + " failed: the fork gave no result");
    }
    for (RunResult result : results) {
      if (!result.getParams().getParamsKeys().containsAll(scenario.values().keySet())) {
        throw new RunFailure(
            "%s needs a @Param for each of %s"
                .formatted(result.getParams().getBenchmark(), scenario.values().keySet()));
      }
    }
  }

  private static RunFailure hung(Scenario scenario, Watchdog.Hang hang, Exception cause) {
    return new RunFailure(
        "%s hung: its fork was ended after %s s without finishing an iteration"
            .formatted(scenario, hang.deadline().toSeconds()),
        hang.threadDump(),
        cause);
  }

  private static String describe(Throwable wrapped) {
    Throwable failure = RunFailure.rootOf(wrapped);
    if (failure instanceof ClassNotFoundException) {
      return "there is no class or profiler named " + failure.getMessage();
    }
    String message = failure.getMessage();
    return message == null || failure instanceof Error ? failure.toString() : message;
  }
}
