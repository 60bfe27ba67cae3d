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
import org.lockbench.run.DuelRun;
import org.lockbench.run.Plan;
import org.lockbench.run.Prediction;
import org.lockbench.run.Run;
import org.lockbench.run.Settings;
import org.lockbench.run.Tour;
import org.lockbench.run.internal.DuelOrder;
import org.lockbench.run.internal.Method;
import org.lockbench.run.internal.Terms;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The options of every command that measures into a run folder. */
final class RunOptions {
  /** JVMs differ more than their turns do, so more sets are worth more than longer ones. */
  private static final Settings PAIRED =
      new Settings(Method.FEWEST_PAIRS, Duration.ofMillis(100), false, false, 1);

  /** A duel's forks cost more to start and to warm up, so each is measured for longer. */
  private static final Settings DUEL =
      new Settings(Method.FEWEST_PAIRS, Duration.ofMillis(250), false, false, 1);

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
      description =
          "The length of each measured iteration. Default: 100, 200 with --unpaired, and 250 in a duel.")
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
    return open(spec, cells, unpaired, latency, how, catalog, List.of(Launcher.THIS_JVM));
  }

  /** The same, with each cell on each of these launchers. */
  Run open(
      CommandSpec spec,
      IntFunction<List<Cell>> cells,
      Settings unpaired,
      boolean latency,
      MethodOptions how,
      Catalog catalog,
      List<Launcher> launchers) {
    String command = spec.parent() == null ? Tour.COMMAND : spec.name();
    PrintWriter err = spec.commandLine().getErr();
    Duration budget = how.budget();
    requireOneWayToStop(budget);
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
              launchers);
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
    Terms terms = topUp(new Terms(run.plan().settings(), begun), budget);
    Run toppedUp = run.toppedUp(terms.settings().forks(), terms.method().on(launchers));
    requirePossible(toppedUp.method());
    requireSameOptions(
        terms.settings(),
        latency,
        (asked.isEmpty() || run.measures(asked))
            && !(how.unpaired() && begun.paired())
            && (!how.placed() || how.placement().equals(begun.placement())));
    return toppedUp;
  }

  /** The terms of a new duel, or else of the one to resume. Its launchers are yet to be added. */
  Terms ofADuel(@Nullable Duration budget, String commandLine) {
    requireOneWayToStop(budget);
    if (resume == null) {
      CpuPlacement anywhere = CpuPlacement.NONE;
      return new Terms(
          applyTo(quick ? Settings.QUICK : DUEL, false),
          new Method(
              true,
              !quick && forks == null,
              budget,
              anywhere,
              anywhere.availableCpus(),
              commandLine,
              List.of()));
    }
    requireNoOtherOut(resume);
    Terms terms = topUp(DuelRun.termsIn(resume), budget);
    requireSameOptions(terms.settings(), false, true);
    return terms;
  }

  DuelRun open(DuelOrder order, Terms terms, PrintWriter err) {
    return resume == null
        ? DuelRun.of(order, terms, out, err)
        : DuelRun.resume(order, terms, resume, err);
  }

  private void requireOneWayToStop(@Nullable Duration budget) {
    if (budget != null && (forks != null || quick)) {
      throw new UsageException(
          "--budget measures until rows are decided, and %s a fixed number of forks; give one"
              .formatted(quick ? "--quick takes" : "--forks asks for"));
    }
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

  private Terms topUp(Terms terms, @Nullable Duration budget) {
    Settings begun = terms.settings();
    if (begun.quick() && (budget != null || (forks != null && forks > begun.forks()))) {
      throw new UsageException(
          resume + " is a quick run, which cannot be topped up; start one without --quick");
    }
    if (budget != null) {
      return new Terms(
          begun.withForks(Math.max(begun.forks(), Method.FEWEST_PAIRS)),
          terms.method().stopping(true, budget));
    }
    if (forks != null && forks < begun.forks()) {
      throw new UsageException(
          "%s was begun with %s forks for each row; --forks can only add to them"
              .formatted(resume, begun.forks()));
    }
    return forks == null
        ? terms
        : new Terms(begun.withForks(forks), terms.method().stopping(false, null));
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
    requireSameOptions(
        begun.plan().settings(), latency, cells.isEmpty() || begun.covers(cells, machines));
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

  private void requireSameOptions(Settings begun, boolean latency, boolean sameCells) {
    if (!applyTo(begun, latency).equals(begun) || !sameCells) {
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
