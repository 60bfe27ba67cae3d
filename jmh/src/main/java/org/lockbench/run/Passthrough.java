package org.lockbench.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.lockbench.benchmarks.Forks;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.internal.UsageException;
import org.lockbench.run.internal.StandardOutput;
import org.lockbench.workload.Scenario;
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Defaults;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;

/**
 * JMH's own command line. JMH is run once for each scenario, since each has its own JVM flags and
 * may have to be skipped; the table and the result file still cover them all.
 */
public final class Passthrough {
  private final String[] arguments;
  private final CommandLineOptions given;
  private final JmhArguments forJmh;
  private final PrintWriter err;

  public Passthrough(List<String> arguments, PrintWriter err) {
    this.arguments = arguments.toArray(String[]::new);
    this.err = err;
    try {
      given = new CommandLineOptions(this.arguments);
      forJmh = new JmhArguments(this.arguments);
    } catch (CommandLineOptionException e) {
      throw new UsageException(e.getMessage() + "; see --help, or -h for JMH's flags", e);
    }
  }

  /** Throws {@link IllegalArgumentException} for bad usage, and {@link RunFailure}. */
  public void run(Catalog catalog) throws IOException {
    OfferedBenchmarks offered = new OfferedBenchmarks(catalog, given);
    if (given.shouldHelp()) {
      StandardOutput.lend(given::showHelp);
    } else if (given.shouldList() || given.shouldListWithParams()) {
      offered.list(StandardOutput.stream(), !given.shouldList());
    } else if (given.shouldListProfilers()) {
      StandardOutput.lend(given::listProfilers);
    } else if (given.shouldListResultFormats()) {
      StandardOutput.lend(given::listResultFormats);
    } else {
      requireSupported();
      List<Scenario> scenarios = Sweep.runnable(scenarios(offered), scenario -> scenario, err);
      Optional<ResultTarget> target = ResultTarget.of(given);
      if (!scenarios.isEmpty()) {
        PluginNotices.of(scenarios).forEach(this::warn);
        MachineLock.holding(err, () -> measure(scenarios, target));
      } else if (target.isPresent()) {
        err.println("No result file is written" + target.get().setOlderAside() + ".");
      }
    }
  }

  private void requireSupported() {
    Fork.requirePossible(given);
    if (given.getWarmupMode().orElse(Defaults.WARMUP_MODE).isBulk()
        || !given.getWarmupIncludes().isEmpty()) {
      throw new UsageException(
          "bulk warm-up (-wm BULK, -wmb) is not supported: each variant needs a JVM to itself");
    }
    if (given.getThreadGroups().hasValue()) {
      throw new UsageException("-tg does not apply: all threads do the same; use -t");
    }
  }

  private List<Scenario> scenarios(OfferedBenchmarks offered) {
    given.getIncludes().forEach(pattern -> requireMatch(pattern, offered));
    List<Subject<?>> subjects = offered.chosen();
    if (subjects.isEmpty()) {
      throw new UsageException("-e excludes every matching benchmark");
    }
    Sweep.requireKnown(forJmh.parameterNames(arguments), subjects);

    int asked = given.getThreads().orElse(Threads.MAX);
    int threads = asked == Threads.MAX ? Pace.cpus() : asked;
    List<Scenario> scenarios = new ArrayList<>();
    for (Subject<?> subject : subjects) {
      Sweep.combinations(subject, offered.values(subject))
          .forEach(point -> scenarios.add(Scenario.of(offered.catalog(), subject, point, threads)));
    }
    return scenarios;
  }

  private static void requireMatch(String pattern, OfferedBenchmarks offered) {
    for (Subject<?> subject : offered.catalog().subjects()) {
      // As a pattern, "pin" would measure SpinlockBenchmark.
      if (subject.name().equals(pattern)) {
        throw new UsageException(
            "'%s' is a subject; use `run %s`, or for JMH the name %s"
                .formatted(
                    pattern,
                    pattern,
                    Forks.benchmark(subject).replaceFirst(".*\\.(.+)\\.operation", "$1")));
      }
    }
    if (offered.matching(List.of(pattern)).isEmpty()) {
      throw new UsageException(
          "'" + pattern + "' is no command and matches no benchmark; see --help and -l");
    }
  }

  private void measure(List<Scenario> scenarios, Optional<ResultTarget> target) {
    OutputFormat out =
        OutputFormatFactory.createFormatInstance(
            humanOutput(), given.verbosity().orElse(Defaults.VERBOSITY));
    try {
      List<RunResult> results = measureAll(scenarios, out);
      if (target.isPresent()) {
        target.get().write(results);
        out.println("");
        out.println("Benchmark result is saved to " + target.get().file());
      }
    } catch (RunFailure e) {
      String older = target.map(ResultTarget::setOlderAside).orElse("");
      throw new RunFailure(e.getMessage() + older, e.detail(), e);
    } finally {
      out.flush();
    }
  }

  private PrintStream humanOutput() {
    try {
      return given.getOutput().hasValue()
          ? new PrintStream(given.getOutput().get(), UTF_8)
          : StandardOutput.stream();
    } catch (IOException e) {
      throw new UsageException("cannot write " + e.getMessage(), e);
    }
  }

  /** Stops at the first failure, unless {@code -foe false} asks to see the other scenarios. */
  private List<RunResult> measureAll(List<Scenario> scenarios, OutputFormat out) {
    List<RunResult> results = new ArrayList<>();
    List<String> corrections = new ArrayList<>();
    List<RunFailure> failures = new ArrayList<>();
    long start = System.nanoTime();
    for (int done = 0; done < scenarios.size(); done++) {
      Duration spent = Duration.ofNanos(System.nanoTime() - start);
      String left =
          done == 0
              ? ""
              : ", about %s left"
                  .formatted(
                      Pace.inWords(spent.dividedBy(done).multipliedBy(scenarios.size() - done)));
      out.println(
          "# Run progress: benchmark %s of %s%s".formatted(done + 1, scenarios.size(), left));
      try {
        Scenario scenario = scenarios.get(done);
        for (RunResult row : Fork.run(scenario, forJmh, out, this::warn)) {
          results.add(row);
          TrueScores.warning(scenario, row).ifPresent(corrections::add);
        }
      } catch (RunFailure e) {
        if (given.shouldFailOnError().orElse(true)) {
          corrections.forEach(this::warn);
          throw e;
        }
        failures.add(e);
      }
    }
    results.sort(Comparator.comparing(result -> result.getParams().getMode()));
    if (!results.isEmpty()) {
      Duration total = Duration.ofNanos(System.nanoTime() - start);
      out.println("# Run complete. Total time: " + Pace.inWords(total));
      out.println("");
      out.endRun(results);
    }
    // Under the table, where they cannot be missed.
    out.flush();
    corrections.forEach(this::warn);
    if (!failures.isEmpty()) {
      throw failures.get(0);
    }
    return results;
  }

  private void warn(String line) {
    err.println(line);
    err.flush();
  }
}
