package org.lockbench.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lockbench.catalog.Catalog;
import org.lockbench.model.Machine;
import org.lockbench.run.Cell;
import org.lockbench.run.Plan;
import org.lockbench.run.Prediction;
import org.lockbench.run.Run;
import org.lockbench.run.Settings;
import org.lockbench.run.Tour;
import picocli.CommandLine.Option;

/** The options of every command that measures into a run folder. */
final class RunOptions {
  @Option(
      names = "--quick",
      description = "One short fork: shows that all works, but is too short to decide.")
  private boolean quick;

  @Option(names = "--forks", paramLabel = "N", description = "JVMs for each row. Default: 10.")
  private @Nullable Integer forks;

  @Option(
      names = "--iteration-ms",
      paramLabel = "MS",
      description = "The length of each measured iteration. Default: 200.")
  private @Nullable Integer iterationMillis;

  @Option(names = "--seed", paramLabel = "N", description = "Shuffles the forks. Default: 1.")
  private @Nullable Long seed;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "A new folder for the results. Default: results/DATE-TIME-COMMAND.")
  private @Nullable Path out;

  @Option(
      names = "--resume",
      paramLabel = "DIR",
      description = "Complete the interrupted run in this folder.")
  private @Nullable Path resume;

  boolean resuming() {
    return resume != null;
  }

  /**
   * A new run of these cells, or else the run to resume. That may be given its first command line
   * again, but not a different one.
   *
   * @param cells may be empty when resuming
   */
  Run open(String command, List<Cell> cells, boolean latency, Catalog catalog, PrintWriter err) {
    return open(command, cells, Settings.DEFAULT, latency, catalog, err);
  }

  Run open(
      String command,
      List<Cell> cells,
      Settings defaults,
      boolean latency,
      Catalog catalog,
      PrintWriter err) {
    if (resume == null) {
      return Run.of(newPlan(command, cells, defaults, latency), out, err);
    }
    requireNoOtherOut(resume);
    Run run = Run.resume(resume, catalog, err);
    Plan begun = run.plan();
    requireSameCommand(command, resumerOf(command), resumerOf(begun.command()));
    requireSameOptions(begun, latency, cells.isEmpty() || begun.measures(cells));
    return run;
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
      throw new IllegalArgumentException("--resume writes into its own folder; leave out --out");
    }
  }

  private void requireSameCommand(String typed, String resumer, String needed) {
    if (!resumer.equals(needed)) {
      throw new IllegalArgumentException(
          "%s was not begun by %s; use %s --resume".formatted(resume, typed, needed));
    }
  }

  private void requireSameOptions(Plan begun, boolean latency, boolean sameCells) {
    if (!applyTo(begun.settings(), latency).equals(begun.settings()) || !sameCells) {
      throw new IllegalArgumentException(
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
