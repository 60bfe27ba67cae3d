package org.lockbench.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.lockbench.benchmarks.internal.CpuPlacement;
import org.lockbench.benchmarks.internal.Launcher;
import org.lockbench.catalog.Catalog;
import org.lockbench.internal.UsageException;
import org.lockbench.model.Machine;
import org.lockbench.run.Cell;
import org.lockbench.run.Plan;
import org.lockbench.run.Prediction;
import org.lockbench.run.Run;
import org.lockbench.run.Settings;
import org.lockbench.run.Tour;
import org.lockbench.run.internal.Method;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The options of every command that measures into a run folder. */
final class RunOptions {
  /** JVMs differ more than their turns do, so more sets are worth more than longer ones. */
  private static final Settings PAIRED =
      new Settings(Method.FEWEST_PAIRS, Duration.ofMillis(100), false, false, 1);

  @Option(
      names = "--quick",
      description = "One short fork: shows that all works, but is too short to decide.")
  private boolean quick;

  @Option(
      names = "--forks",
      paramLabel = "N",
      description = "Exactly this many JVMs for each row. Default: until the row is decided.")
  private @Nullable Integer forks;

  @Option(
      names = "--iteration-ms",
      paramLabel = "MS",
      description = "The length of each measured iteration. Default: 100, and 200 with --unpaired.")
  private @Nullable Integer iterationMillis;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Shuffles the forks and turns. Default: 1.")
  private @Nullable Long seed;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "A new folder for the results. Default: results/DATE-TIME-COMMAND.")
  private @Nullable Path out;

  @Option(
      names = "--resume",
      paramLabel = "DIR",
      description =
          "Complete the run in this folder, or top it up with more --forks or a larger --budget.")
  private @Nullable Path resume;

  boolean resuming() {
    return resume != null;
  }

  /**
   * A new run of these cells, or else the run to resume. That may be given its first command line
   * again, or one that asks for more of the same, but not a different one.
   *
   * @param cells gives those for a number of CPUs; may give none when resuming
   * @param unpaired the settings of a run that is unpaired and has no options
   */
  Run open(
      CommandSpec spec,
      IntFunction<List<Cell>> cells,
      Settings unpaired,
      boolean latency,
      MethodOptions how,
      Catalog catalog) {
    String command = spec.parent() == null ? Tour.COMMAND : spec.name();
    PrintWriter err = spec.commandLine().getErr();
    Duration budget = how.budget();
    if (budget != null && (forks != null || quick)) {
      throw new UsageException(
          "--budget measures until rows are decided, and %s a fixed number of forks; give one"
              .formatted(quick ? "--quick takes" : "--forks asks for"));
    }
    if (resume == null) {
      boolean untilDecided = !how.unpaired() && !quick && forks == null;
      CpuPlacement placement = how.placement();
      Method method =
          new Method(
              !how.unpaired(),
              untilDecided,
              budget,
              placement,
              placement.availableCpus(),
              TypedLine.of(spec),
              List.of(Launcher.THIS_JVM));
      requirePossible(method);
      Settings defaults = how.unpaired() ? unpaired : PAIRED;
      return Run.of(
          newPlan(command, cells.apply(method.cpus()), defaults, latency), method, out, err);
    }
    requireNoOtherOut(resume);
    Run run = Run.resume(resume, catalog, err);
    requireSameCommand(command, resumerOf(command), resumerOf(run.plan().command()));
    Method begun = run.method();
    List<Cell> asked = cells.apply(begun.cpus());
    Run toppedUp = topUp(run, budget);
    requirePossible(toppedUp.method());
    requireSameOptions(
        toppedUp.plan(),
        latency,
        (asked.isEmpty() || run.measures(asked))
            && !(how.unpaired() && begun.paired())
            && (!how.placed() || how.placement().equals(begun.placement())));
    return toppedUp;
  }

  private static void requirePossible(Method method) {
    if (!method.paired() && method.budget() != null) {
      throw new UsageException(
          "an unpaired run cannot stop when it is decided; give --forks instead of --budget");
    }
    if (!method.paired() && !method.placement().equals(CpuPlacement.NONE)) {
      throw new UsageException(
          "the threads of an unpaired run cannot be pinned; leave out --unpaired, or use taskset");
    }
  }

  private Run topUp(Run run, @Nullable Duration budget) {
    Settings begun = run.plan().settings();
    if (begun.quick() && (budget != null || (forks != null && forks > begun.forks()))) {
      throw new UsageException(
          resume + " is a quick run, which cannot be topped up; start one without --quick");
    }
    if (budget != null) {
      return run.toppedUp(
          Math.max(begun.forks(), Method.FEWEST_PAIRS), run.method().stopping(true, budget));
    }
    if (forks != null && forks < begun.forks()) {
      throw new UsageException(
          "%s was begun with %s forks for each row; --forks can only add to them"
              .formatted(resume, begun.forks()));
    }
    return forks == null ? run : run.toppedUp(forks, run.method().stopping(false, null));
  }

  /** As {@link #open}, for a prediction on one machine for each of the cells' folders. */
  Prediction predict(
      String command,
      List<Cell> cells,
      Map<String, Machine> machines,
      Settings defaults,
      boolean latency,
      Catalog catalog,
      PrintWriter err) {
    if (resume == null) {
      return Prediction.of(newPlan(command, cells, defaults, latency), machines, out, err);
    }
    requireNoOtherOut(resume);
    Prediction begun = Prediction.resume(resume, catalog, err);
    requireSameCommand(command, command, begun.plan().command());
    requireSameOptions(begun.plan(), latency, cells.isEmpty() || begun.covers(cells, machines));
    return begun;
  }

  private Plan newPlan(String command, List<Cell> cells, Settings defaults, boolean latency) {
    return new Plan(command, cells, applyTo(quick ? Settings.QUICK : defaults, latency));
  }

  private void requireNoOtherOut(Path resumed) {
    if (out != null && !absolute(out).equals(absolute(resumed))) {
      throw new UsageException("--resume writes into its own folder; leave out --out");
    }
  }

  private void requireSameCommand(String typed, String resumer, String needed) {
    if (!resumer.equals(needed)) {
      throw new UsageException(
          "%s was not begun by %s; use %s --resume".formatted(resume, typed, needed));
    }
  }

  private void requireSameOptions(Plan begun, boolean latency, boolean sameCells) {
    if (!applyTo(begun.settings(), latency).equals(begun.settings()) || !sameCells) {
      throw new UsageException(
          resume + " was begun with other options, which cannot change; give --resume alone");
    }
  }

  /** A tour is a run with a fixed plan. Other commands write and print more. */
  private static String resumerOf(String command) {
    return command.equals(Tour.COMMAND) ? Run.COMMAND : command;
  }

  private static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }

  private Settings applyTo(Settings base, boolean latency) {
    return new Settings(
        Objects.requireNonNullElse(forks, base.forks()),
        iterationMillis == null ? base.iteration() : Duration.ofMillis(iterationMillis),
        quick || base.quick(),
        latency || base.latency(),
        Objects.requireNonNullElse(seed, base.seed()));
  }
}
