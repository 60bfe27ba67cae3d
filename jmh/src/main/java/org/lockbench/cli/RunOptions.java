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
      Settings settings = applyTo(quick ? Settings.QUICK : defaults, latency);
      return Run.of(new Plan(command, cells, settings), out, err);
    }
    if (out != null && !absolute(out).equals(absolute(resume))) {
      throw new IllegalArgumentException("--resume writes into its own folder; leave out --out");
    }
    Run run = Run.resume(resume, catalog, err);
    Plan begun = run.plan();
    if (!resumerOf(begun.command()).equals(resumerOf(command))) {
      throw new IllegalArgumentException(
          "%s was not begun by %s; use %s --resume"
              .formatted(resume, command, resumerOf(begun.command())));
    }
    if (!applyTo(begun.settings(), latency).equals(begun.settings())
        || !(cells.isEmpty() || begun.measures(cells))) {
      throw new IllegalArgumentException(
          resume + " was begun with other options, which cannot change; give --resume alone");
    }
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
      Settings settings = applyTo(quick ? Settings.QUICK : defaults, latency);
      return Prediction.of(new Plan(command, cells, settings), machines, out, err);
    }
    if (out != null && !absolute(out).equals(absolute(resume))) {
      throw new IllegalArgumentException("--resume writes into its own folder; leave out --out");
    }
    Prediction begun = Prediction.resume(resume, catalog, err);
    Plan plan = begun.plan();
    if (!plan.command().equals(command)) {
      throw new IllegalArgumentException(
          "%s was not begun by %s; use %s --resume".formatted(resume, command, plan.command()));
    }
    if (!applyTo(plan.settings(), latency).equals(plan.settings())
        || !(cells.isEmpty() || begun.covers(cells, machines))) {
      throw new IllegalArgumentException(
          resume + " was begun with other options, which cannot change; give --resume alone");
    }
    return begun;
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
