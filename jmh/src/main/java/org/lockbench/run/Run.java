package org.lockbench.run;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lockbench.catalog.Catalog;
import org.lockbench.internal.UsageException;
import org.lockbench.run.internal.DuelOrder;
import org.lockbench.run.internal.Method;
import org.lockbench.run.internal.Question;

/**
 * Measures a plan into a run folder, and can be resumed after any mishap. Bad input throws {@link
 * IllegalArgumentException}, and a failed fork or write {@link RunFailure}. Methods that name a
 * type of the package {@code internal} serve the commands, and may change.
 *
 * <pre>{@code
 * Run run = Run.of(new Plan("reproduce", cells, Settings.DEFAULT), out, err);
 * run.measure(folder -> print(ResultSet.read(folder)));
 * }</pre>
 */
public final class Run {
  public static final String COMMAND = "run";

  private final Plan plan;
  private final Method method;
  private final RunFolder folder;
  private final boolean resumed;
  private final Notices notices;

  private Run(Plan plan, Method method, Path root, boolean resumed, Notices notices) {
    Fork.requirePossible();
    method.launchers().forEach(launcher -> Fork.requirePossible(launcher));
    this.plan = plan;
    this.method = method;
    this.folder = new RunFolder(root);
    this.resumed = resumed;
    this.notices = notices;
  }

  /**
   * A new unpaired run, less the cells that this machine must skip. Nothing is written yet.
   *
   * @param out by default, a new folder under {@code results}
   * @param err for progress and warnings
   */
  public static Run of(Plan plan, @Nullable Path out, PrintWriter err) {
    return of(plan, Method.unpaired(Pace.cpus()), out, err);
  }

  public static Run of(Plan plan, Method method, @Nullable Path out, PrintWriter err) {
    Path root = out == null ? OutputFolders.fresh(plan.command()) : out;
    OutputFolders.requireUnused(root);
    plan.cells().forEach(cell -> cell.scenario().requireIterationFits(plan.settings().iteration()));
    Notices notices = new Notices(err);
    List<Cell> cells = Sweep.runnable(plan.cells(), Cell::scenario, method.cpus(), notices);
    return new Run(new Plan(plan.command(), cells, plan.settings()), method, root, false, notices);
  }

  /** The run that was begun in {@code root}. */
  public static Run resume(Path root, Catalog catalog, PrintWriter err) {
    RunFolder folder = new RunFolder(root);
    RunFile saved = Sitting.readBegun(folder);
    if (!saved.origin().plugins().isEmpty() && catalog.pluginJars().isEmpty()) {
      throw Sitting.cannotResume(root, "give --plugin again for " + saved.origin().plugins());
    }
    if (saved.plan().command().equals(DuelOrder.COMMAND)) {
      throw Sitting.cannotResume(root, "it holds a duel; give that command again, with --resume");
    }
    try {
      return new Run(
          Plan.of(saved.plan(), catalog), saved.method(folder), root, true, new Notices(err));
    } catch (UsageException e) {
      throw Sitting.cannotResume(root, String.valueOf(e.getMessage()));
    }
  }

  /** This run with more forks, or with another way to stop. */
  public Run toppedUp(int forks, Method other) {
    Plan larger = new Plan(plan.command(), plan.cells(), plan.settings().withForks(forks));
    return new Run(larger, other, folder(), resumed, notices);
  }

  /** Whether these cells, less any that this run's CPUs cannot take, are its plan's. */
  public boolean measures(List<Cell> cells) {
    return plan.hasCells(
        cells.stream()
            .filter(cell -> cell.scenario().skipReason(method.cpus()).isEmpty())
            .toList());
  }

  public Plan plan() {
    return plan;
  }

  public Method method() {
    return method;
  }

  public Path folder() {
    return folder.root();
  }

  /**
   * Measures what is missing, and then writes the report. A plan without cells writes nothing.
   *
   * @param finished is given each of the cells' folders in turn, once its results are written
   */
  public void measure(Consumer<Path> finished) {
    measure(List.of(), finished);
  }

  /**
   * As {@link #measure(Consumer)}, for a plan that compares other cells than each variant and its
   * baseline.
   */
  public void measure(List<Question> asked, Consumer<Path> finished) {
    if (!plan.cells().isEmpty()) {
      plan.conversions().forEach(notices::tell);
      new Sitting(new SubjectAgenda(plan, method, asked), folder, resumed, notices)
          .measure(finished);
    }
  }
}
