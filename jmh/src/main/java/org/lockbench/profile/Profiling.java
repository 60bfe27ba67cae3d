package org.lockbench.profile;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import one.profiler.AsyncProfiler;
import org.lockbench.internal.UsageException;
import org.lockbench.run.Fork;
import org.lockbench.run.MachineLock;
import org.lockbench.run.OutputFolders;
import org.lockbench.run.RunFailure;
import org.lockbench.run.Sweep;
import org.lockbench.run.WholeFiles;
import org.lockbench.workload.Scenario;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Profiles variants, one fork each, and writes their flame graphs. */
public final class Profiling {
  private static final int MAX_SECONDS = 3600;
  private static final int TOP_FRAMES = 8;
  private static final int WARMUP_ITERATIONS = 5;
  private static final int WARMUP_MILLIS = 300;
  private static final int SECONDS_BESIDES_SAMPLING = 3;

  private static final int FEW_SAMPLES = 100;
  private static final String NO_KERNEL_FRAMES =
      "No kernel frames were sampled, as without root or perf events. Time in the kernel still"
          + " counts, towards the frame that called it.";

  /** Without the last, time in inlined code is charged to the nearest safepoint. */
  private static final String[] JVM_FLAGS = {
    "--enable-native-access=ALL-UNNAMED",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:+DebugNonSafepoints"
  };

  private final Clock clock;
  private final int seconds;
  private final PrintWriter out;
  private final PrintWriter err;
  private final Set<String> notices = new HashSet<>();

  public Profiling(Clock clock, int seconds, PrintWriter out, PrintWriter err) {
    if (seconds < 1 || seconds > MAX_SECONDS) {
      throw new UsageException("--seconds must be from 1 to " + MAX_SECONDS + ", not " + seconds);
    }
    this.clock = clock;
    this.seconds = seconds;
    this.out = out;
    this.err = err;
  }

  /** The first scenario is the baseline of the differential graphs. */
  public void run(List<Scenario> wanted, Path folder) {
    Fork.requirePossible();
    OutputFolders.requireUnused(folder);
    requireProfiler();
    List<Scenario> scenarios = Sweep.runnable(wanted, scenario -> scenario, err);
    if (scenarios.isEmpty()) {
      return;
    }
    tell("Expected time: about " + scenarios.size() * (seconds + SECONDS_BESIDES_SAMPLING) + " s.");
    MachineLock.holding(err, () -> profileAll(scenarios, folder));
    out.println();
    out.println("Shares say where the time goes, not which variant is faster: use run for that.");
    if (clock == Clock.CPU) {
      out.println("In CPU time, parked is only the cost of going to sleep and of waking.");
    }
    out.flush();
  }

  private void profileAll(List<Scenario> scenarios, Path folder) {
    OutputFolders.create(folder);
    Scenario first = scenarios.get(0);
    Stacks baseline = profile(first, folder);
    for (Scenario scenario : scenarios.subList(1, scenarios.size())) {
      Stacks stacks = profile(scenario, folder);
      // A differential graph has no room for frames that only the other side has.
      Path gained = drawDifference(first, baseline, scenario, stacks, folder);
      Path lost = drawDifference(scenario, stacks, first, baseline, folder);
      out.println("  Difference from " + first.variant() + ": " + gained);
      out.println("  The reverse, which shows what went away: " + lost);
    }
  }

  private Path drawDifference(
      Scenario from, Stacks before, Scenario to, Stacks after, Path folder) {
    Path file = folder.resolve("diff_" + from.variant() + "_" + to.variant() + ".html");
    String title = title(to) + ", against " + from.variant();
    WholeFiles.write(file, FlameGraphs.difference(title, before, after));
    return file;
  }

  /** Loading it here gives a better message than a fork that dies. */
  private static void requireProfiler() {
    try {
      AsyncProfiler.getInstance();
    } catch (UnsupportedOperationException | IllegalStateException | LinkageError e) {
      throw new RunFailure(
          ("profile cannot load async-profiler on %s %s (%s); it needs Linux on x64 or arm64, or"
                  + " macOS, and the other commands work without it")
              .formatted(
                  System.getProperty("os.name"), System.getProperty("os.arch"), e.getMessage()));
    }
  }

  private Stacks profile(Scenario scenario, Path folder) {
    tell("Profiling " + scenario + ".");
    RunResult result =
        Fork.measure(
            scenario,
            new OptionsBuilder()
                .jvmArgsAppend(JVM_FLAGS)
                .addProfiler(StackSampler.class, clock.name())
                .warmupIterations(WARMUP_ITERATIONS)
                .warmupTime(TimeValue.milliseconds(WARMUP_MILLIS))
                .measurementIterations(seconds)
                .measurementTime(TimeValue.seconds(1)));
    Stacks stacks = Stacks.ofWorkers(text(result, StackSampler.STACKS));
    stacks.requireSamples(scenario.toString());
    if (stacks.total() < FEW_SAMPLES) {
      tell("warning: " + stacks.total() + " samples are too few to trust; try more --seconds");
    }
    if (clock == Clock.CPU && !stacks.hasKernelFrames() && notices.add(NO_KERNEL_FRAMES)) {
      tell(NO_KERNEL_FRAMES);
    }
    Path graph = folder.resolve(scenario.variant() + ".html");
    WholeFiles.write(graph, FlameGraphs.of(title(scenario), stacks));
    WholeFiles.write(folder.resolve(scenario.variant() + ".collapsed"), stacks.collapsed());
    print(scenario, stacks, graph);
    return stacks;
  }

  private static String text(RunResult result, String label) {
    return Objects.requireNonNull(result.getSecondaryResults().get(label), label).extendedInfo();
  }

  private String title(Scenario scenario) {
    return scenario + ", " + clock.label() + " time";
  }

  private void print(Scenario scenario, Stacks stacks, Path graph) {
    out.println();
    out.println(title(scenario) + ", " + stacks.total() + " samples");
    out.printf(
        Locale.ROOT,
        "  spinning %.1f%%, parked %.1f%%, working %.1f%%%n",
        100 * stacks.share(Activity.SPINNING),
        100 * stacks.share(Activity.PARKED),
        100 * stacks.share(Activity.WORKING));
    printShares("Parked waiting for", stacks.topWaits(TOP_FRAMES), stacks);
    printShares("Top frames", stacks.topFrames(TOP_FRAMES), stacks);
    out.println("  Flame graph: " + graph);
    out.flush();
  }

  private void printShares(String heading, List<Map.Entry<String, Long>> rows, Stacks stacks) {
    if (!rows.isEmpty()) {
      out.println("  " + heading + ":");
    }
    for (Map.Entry<String, Long> row : rows) {
      double percent = 100.0 * row.getValue() / stacks.total();
      out.printf(Locale.ROOT, "  %6.1f%%  %s%n", percent, row.getKey());
    }
  }

  private void tell(String line) {
    err.println(line);
    err.flush();
  }
}
