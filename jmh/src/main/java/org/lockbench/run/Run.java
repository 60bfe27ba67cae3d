package org.lockbench.run;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lockbench.catalog.Catalog;
import org.lockbench.report.Report;
import org.lockbench.run.Plan.Step;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * Measures a plan into a run folder, one fork at a time, and can be resumed after any mishap. Bad
 * input throws {@link IllegalArgumentException}, and a failed fork or write {@link RunFailure}.
 *
 * <pre>{@code
 * Run run = Run.of(new Plan("reproduce", cells, Settings.DEFAULT), out, err);
 * run.measure(folder -> print(ResultSet.read(folder)));
 * }</pre>
 */
public final class Run {
  public static final String COMMAND = "run";

  private final Plan plan;
  private final RunFolder folder;
  private final boolean resumed;
  private final PrintWriter err;

  private Run(Plan plan, Path root, boolean resumed, PrintWriter err) {
    Fork.requirePossible();
    this.plan = plan;
    this.folder = new RunFolder(root);
    this.resumed = resumed;
    this.err = err;
  }

  /**
   * A new run, less the cells that this machine must skip. Nothing is written yet.
   *
   * @param out by default, a new folder under {@code results}
   * @param err for progress and warnings
   */
  public static Run of(Plan plan, @Nullable Path out, PrintWriter err) {
    Path root = out == null ? OutputFolders.fresh(plan.command()) : out;
    OutputFolders.requireUnused(root);
    List<Cell> cells = Sweep.runnable(plan.cells(), Cell::scenario, err);
    return new Run(new Plan(plan.command(), cells, plan.settings()), root, false, err);
  }

  /** The run that was begun in {@code root}. */
  public static Run resume(Path root, Catalog catalog, PrintWriter err) {
    RunFolder folder = new RunFolder(root);
    if (!Files.isRegularFile(folder.plan())) {
      throw new IllegalArgumentException(
          "cannot resume " + root + ": it holds no " + RunFolder.PLAN);
    }
    JsonNode saved = Json.readVersioned(folder.plan());
    try {
      // A race may well pass the second time.
      if (Files.exists(folder.violation())) {
        throw new IllegalArgumentException("an invariant broke in it; see " + folder.violation());
      }
      if (!saved.path("plugins").isEmpty() && catalog.pluginJars().isEmpty()) {
        throw new IllegalArgumentException("give --plugin again for " + saved.path("plugins"));
      }
      Run run = new Run(Plan.fromJson(saved, catalog), root, true, err);
      if (!run.remaining().isEmpty() && !saved.path("code").asText().equals(run.code())) {
        throw new IllegalArgumentException(
            "the code in benchmarks.jar or a plug-in has changed since the run began");
      }
      return run;
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("cannot resume " + root + ": " + e.getMessage(), e);
    }
  }

  public Plan plan() {
    return plan;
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
    if (plan.cells().isEmpty()) {
      return;
    }
    announce(remaining());
    MachineLock.holding(
        err,
        () -> {
          prepareFolder();
          measureFolders(finished);
          finish();
        });
  }

  private void finish() {
    try {
      Files.deleteIfExists(folder.failure());
      tell("Results are in " + folder() + "; open " + Report.writeInto(folder()));
    } catch (IOException e) {
      throw new RunFailure(
          "cannot write the report: " + WholeFiles.reason(e) + "; " + howToResume(), "", e);
    }
  }

  private List<Step> remaining() {
    return plan.folders().stream().flatMap(name -> remaining(name).stream()).toList();
  }

  private List<Step> remaining(String name) {
    return plan.steps(name).stream()
        .filter(step -> !folder.isMerged(step.cell()) && !folder.has(step))
        .toList();
  }

  private Duration expectedTime(List<Step> steps) {
    return steps.stream().map(plan::expectedTime).reduce(Duration.ZERO, Duration::plus);
  }

  private void announce(List<Step> steps) {
    if (steps.isEmpty()) {
      tell("Every fork of " + folder() + " is measured already.");
      return;
    }
    tell(
        "Expected time: about %s for %s %s%s of %s."
            .formatted(
                Pace.inWords(expectedTime(steps)),
                steps.size(),
                resumed ? "more " : "",
                steps.size() == 1 ? "fork" : "forks",
                steps.stream()
                    .map(step -> step.cell().folder())
                    .distinct()
                    .collect(joining(", "))));
    if (plan.settings().quick()) {
      tell("A quick run shows that everything works, but is too short to decide anything.");
    }
  }

  private void prepareFolder() {
    ObjectNode host = HostFacts.gather(new ForkFlags(new OptionsBuilder().build()).common());
    if (!resumed) {
      // Checks again, since the run that held the lock may have taken this very folder.
      OutputFolders.create(folder());
      ObjectNode saved = plan.toJson().put("code", code());
      plugins().stream()
          .map(jar -> String.valueOf(jar.getFileName()))
          .forEach(saved.putArray("plugins")::add);
      Json.write(folder.plan(), saved);
    }
    if (!Files.exists(folder.host())) {
      Json.write(folder.host(), host);
    }
    if (remaining().isEmpty()) {
      return;
    }
    Optional<String> change = HostFacts.difference(Json.readVersioned(folder.host()), host);
    if (change.isPresent()) {
      throw new IllegalArgumentException("cannot resume " + folder() + ": " + change.get());
    }
  }

  private List<Path> plugins() {
    return plan.cells().get(0).scenario().catalog().pluginJars();
  }

  private String code() {
    return CodeFingerprint.of(
        System.getProperty("java.class.path")
            + plugins().stream().map(jar -> File.pathSeparator + jar).collect(joining()));
  }

  private void measureFolders(Consumer<Path> finished) {
    List<Step> all = remaining();
    Progress progress =
        new Progress(err, Progress.standardErrorIsTerminal(), all.size(), expectedTime(all));
    Interruption.onStop(
        () -> {
          progress.clear();
          tell("Interrupted; " + howToResume());
        });
    try {
      for (String name : plan.folders()) {
        for (Step step : remaining(name)) {
          progress.starting(name);
          folder.save(step, ForkRows.of(Fork.measure(step.cell().scenario(), options(step))));
          progress.finished(plan.expectedTime(step));
        }
        progress.clear();
        folder.merge(plan.steps(name));
        finished.accept(folder().resolve(name));
      }
    } catch (RunFailure e) {
      String advice =
          e.isViolation()
              ? keepDetail(e, folder.violation()) + "; its subject gets no results"
              : keepDetail(e, folder.failure()) + "; " + howToResume();
      throw new RunFailure(e.getMessage() + advice, e.detail(), e);
    } finally {
      progress.clear();
      Interruption.onStop(() -> {});
    }
  }

  private ChainedOptionsBuilder options(Step step) {
    Settings settings = plan.settings();
    TimeValue iteration = TimeValue.milliseconds(settings.iteration().toMillis());
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .mode(step.mode())
            .warmupIterations(settings.warmupIterations())
            .warmupTime(TimeValue.milliseconds(settings.warmupIteration().toMillis()))
            .measurementIterations(settings.measurementIterations())
            .measurementTime(iteration);
    return step.mode() == Mode.SampleTime ? options.timeUnit(TimeUnit.NANOSECONDS) : options;
  }

  /** Saves the fork's output if the disk allows, and returns the words that say where. */
  private static String keepDetail(RunFailure failure, Path file) {
    if (failure.detail().isEmpty()) {
      return "";
    }
    try {
      WholeFiles.write(file, failure.getMessage() + "\n\n" + failure.detail());
      return " (see " + file + ")";
    } catch (RunFailure alsoFailed) {
      return "";
    }
  }

  private String howToResume() {
    String command = plan.command().equals(Tour.COMMAND) ? "" : plan.command() + " ";
    return "finished forks are kept, and `%s--resume %s%s` completes the run"
        .formatted(
            command,
            folder(),
            plugins().stream().map(jar -> " --plugin " + jar).collect(joining()));
  }

  private void tell(String line) {
    err.println(line);
    err.flush();
  }
}
