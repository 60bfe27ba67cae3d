package org.lockbench.run;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lockbench.catalog.Catalog;
import org.lockbench.internal.UsageException;
import org.lockbench.report.Report;
import org.lockbench.results.internal.HostJson;
import org.lockbench.run.internal.Method;
import org.lockbench.run.internal.Question;
import org.openjdk.jmh.runner.options.OptionsBuilder;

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
    RunFile saved = readBegun(folder);
    if (!saved.plugins().isEmpty() && catalog.pluginJars().isEmpty()) {
      throw cannotResume(root, "give --plugin again for " + saved.plugins());
    }
    try {
      return new Run(
          Plan.of(saved.plan(), catalog), saved.method(folder), root, true, new Notices(err));
    } catch (UsageException e) {
      throw cannotResume(root, String.valueOf(e.getMessage()));
    }
  }

  private static RunFile readBegun(RunFolder folder) {
    if (!Files.isRegularFile(folder.plan())) {
      throw cannotResume(folder.root(), "it holds no " + RunFolder.PLAN);
    }
    // A race may well pass the second time.
    if (Files.exists(folder.violation())) {
      throw cannotResume(folder.root(), "an invariant broke in it; see " + folder.violation());
    }
    return RunFile.read(folder);
  }

  private static UsageException cannotResume(Path root, String why) {
    return new UsageException("cannot resume " + root + ": " + why);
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
    if (plan.cells().isEmpty()) {
      return;
    }
    Questions questions = new Questions(plan, asked, method.gated());
    HostJson host = HostFacts.gather(new ForkFlags(new OptionsBuilder().build()).common());
    Measuring foreseen = prepare(questions, host);
    if (foreseen.isComplete()) {
      notices.tell("Every fork of " + folder() + " is measured already.");
    } else {
      announce(foreseen);
    }
    MachineLock.holding(
        notices,
        () -> {
          // Again, since the run that held the lock may have been at work in this very folder.
          Measuring measuring = prepare(questions, host);
          prepareFolder(measuring.file());
          sample(measuring, finished);
          finish(measuring);
        });
  }

  /** Reads what the folder holds, and refuses to add to it if that cannot be done. */
  private Measuring prepare(Questions questions, HostJson host) {
    RunFile file = resumed ? readBegun(folder) : RunFile.of(plan, host);
    file.setMethod(method, plan.settings().forks());
    Measuring measuring = new Measuring(plan, method, questions, folder, file, notices);
    if (!measuring.isComplete() && resumed) {
      requireSameSetting(file, host);
    }
    if (!measuring.isComplete() && method.paired()) {
      JmhProperties.requireManyForksPossible();
      plan.folders().forEach(name -> Lineups.requireRoom(Entrant.of(plan.series(name)), questions));
    }
    return measuring;
  }

  /** The forks of one row must be comparable (R3). */
  private void requireSameSetting(RunFile begun, HostJson host) {
    if (!begun.hasCodeOf(plan)) {
      throw cannotResume(
          folder(), "the code in benchmarks.jar or a plug-in has changed since the run began");
    }
    Optional<String> change =
        Stream.concat(HostJson.readIfWhole(folder.host()).stream(), begun.host().stream())
            .flatMap(then -> then.changeTo(host).stream())
            .findFirst();
    if (change.isPresent()) {
      throw cannotResume(folder(), change.get());
    }
  }

  private void announce(Measuring measuring) {
    notices.tell("Expected time: " + measuring.expectation() + ".");
    if (plan.settings().quick()) {
      notices.tell("A quick run shows that everything works, but is too short to decide anything.");
    }
    PluginNotices.of(plan.cells().stream().map(Cell::scenario).toList()).forEach(notices::warn);
  }

  private void prepareFolder(RunFile file) {
    if (!resumed) {
      OutputFolders.create(folder());
      file.write(folder);
    }
    // Never from this JVM, which need not be the one that measured.
    file.host().ifPresent(folder::writeHostIfLost);
  }

  private void sample(Measuring measuring, Consumer<Path> finished) {
    Interruption.onStop(() -> notices.tell("Interrupted; " + howToResume()));
    try {
      measuring.run(finished);
    } catch (RunFailure e) {
      if (e.isViolation()) {
        throw e.savedIn(folder.violation()).adding("its subject gets no results");
      }
      RunFailure saved = e.savedIn(folder.failure());
      throw saved.isPluginHang() ? saved : saved.adding(howToResume());
    } finally {
      Interruption.onStop(() -> {});
    }
  }

  private void finish(Measuring measuring) {
    measuring
        .largerBudget()
        .ifPresent(
            budget ->
                notices.tell(
                    "The budget is spent, and some rows are undecided; `%s --budget %s` goes on."
                        .formatted(resumeCommand(), budget)));
    try {
      Files.deleteIfExists(folder.failure());
      notices.tell("Results are in " + folder() + "; open " + Report.writeInto(folder()));
    } catch (IOException e) {
      throw new RunFailure(
          "cannot write the report: " + WholeFiles.reason(e) + "; " + howToResume(), "", e);
    }
  }

  private String howToResume() {
    return "finished forks are kept, and `" + resumeCommand() + "` completes the run";
  }

  private String resumeCommand() {
    return (plan.isTour() ? "" : plan.command() + " ")
        + ("--resume " + folder())
        + plan.plugins().stream().map(jar -> " --plugin " + jar).collect(joining());
  }
}
