package org.lockbench.run;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lockbench.catalog.Catalog;
import org.lockbench.internal.UsageException;
import org.lockbench.model.Machine;
import org.lockbench.model.MachineFile;
import org.lockbench.report.Report;
import org.lockbench.results.internal.HostJson;
import org.lockbench.results.internal.Json;
import org.lockbench.results.internal.RunJson;

/** As {@link Run}, but on modelled machines, and with a seed in place of each fork. */
public final class Prediction {
  public static final int SEEDS = 3;

  /** Half as long as a run's iteration, so that 64 cores take seconds even on platform threads. */
  public static final Settings DEFAULTS =
      new Settings(SEEDS, Duration.ofMillis(100), /* quick= */ false, /* latency= */ false, 1);

  /** Only a first guess, which the progress line soon corrects. */
  private static final Duration TIME_PER_SEED = Duration.ofSeconds(1);

  private final Plan plan;
  private final Map<String, Machine> machines;
  private final RunFolder folder;
  private final boolean resumed;
  private final Notices notices;
  private final ForkStore forks;

  private Prediction(
      Plan plan, Map<String, Machine> machines, Path root, boolean resumed, PrintWriter err) {
    this.plan = plan;
    this.machines = machines;
    this.folder = new RunFolder(root);
    this.resumed = resumed;
    notices = new Notices(err);
    forks = new ForkStore(plan.roster(), folder);
  }

  /**
   * A new prediction. Nothing is written yet.
   *
   * @param machines one for each of the cells' folders
   */
  public static Prediction of(
      Plan plan, Map<String, Machine> machines, @Nullable Path out, PrintWriter err) {
    Path root = out == null ? OutputFolders.fresh("predict") : out;
    OutputFolders.requireUnused(root);
    List<Cell> cells =
        plan.cells().stream()
            .map(cell -> cell.withWorkUnit(machineOf(machines, cell.folder()).nanos().workUnit()))
            .toList();
    Plan modelled = new Plan(plan.command(), cells, plan.settings());
    return new Prediction(modelled, machines, root, false, err);
  }

  /** The prediction that was begun in {@code root}. */
  public static Prediction resume(Path root, Catalog catalog, PrintWriter err) {
    RunJson saved = savedPlan(root);
    Map<String, Machine> machines = new LinkedHashMap<>();
    saved
        .origin()
        .machines()
        .forEach((name, json) -> machines.put(name, MachineFile.fromJson(json)));
    Prediction begun = new Prediction(Plan.of(saved.plan(), catalog), machines, root, true, err);
    if (!machines.keySet().containsAll(begun.plan.folders())) {
      throw new UsageException("cannot resume " + root + ": it holds no prediction");
    }
    if (!begun.schedule().next().isEmpty()
        && !saved.origin().code().equals(CodeFingerprint.of(begun.plan.plugins()))) {
      throw new UsageException(
          "cannot resume " + root + ": benchmarks.jar or the plug-ins have changed since it began");
    }
    return begun;
  }

  /** What a run folder measured, so that the same can be predicted. */
  public static List<Cell> cellsOf(Path root, Catalog catalog) {
    RunJson saved = savedPlan(root);
    if (!saved.origin().machines().isEmpty()) {
      throw new UsageException(root + " holds a prediction, not measurements");
    }
    return Plan.of(saved.plan(), catalog).cells();
  }

  private static RunJson savedPlan(Path root) {
    RunFolder folder = new RunFolder(root);
    if (!Files.isRegularFile(folder.plan())) {
      throw new UsageException(root + " holds no " + RunFolder.PLAN);
    }
    return folder.readPlan();
  }

  /** Changes whenever the classes that compute predictions do. */
  public static String fingerprint() {
    return CodeFingerprint.of(List.of());
  }

  public Plan plan() {
    return plan;
  }

  /** Whether it predicts just these cells, on just these machines. */
  public boolean covers(List<Cell> cells, Map<String, Machine> others) {
    return machines.equals(others) && plan.hasCells(cells);
  }

  public Path folder() {
    return folder.root();
  }

  /** The CPUs that nothing else seems to be using, and at least one. */
  public static int idleCpus() {
    double load = ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage();
    return (int) Math.max(1, Pace.cpus() - Math.round(Math.max(0, load)));
  }

  /**
   * Simulates what is missing, and then writes the report.
   *
   * @param jobs how many seeds to simulate at once, which changes no result
   * @param finished is given each of the cells' folders in turn, once its results are written
   */
  public void simulate(int jobs, Consumer<Path> finished) {
    plan.conversions().forEach(notices::tell);
    if (!resumed) {
      OutputFolders.create(folder());
      WholeFiles.write(folder.plan(), Json.text(new RunJson(plan.stored(), origin(), null, null)));
    }
    folder.writeHostIfLost(host());
    ResultFiles results =
        new ResultFiles(plan.roster(), folder, forks, name -> SetMarks.Rule.UNPAIRED);
    try {
      new Sampling(schedule(), results, notices.progress(), () -> {})
          .run(new ModelSeeds(plan.settings(), machines, jobs, notices), finished);
    } catch (RunFailure e) {
      throw e.savedIn(folder.failure());
    }
    try {
      Files.deleteIfExists(folder.failure());
      notices.tell("Predictions are in " + folder() + "; open " + Report.writeInto(folder()));
    } catch (IOException e) {
      throw new RunFailure("cannot write the report: " + WholeFiles.reason(e), "", e);
    }
  }

  private Schedule schedule() {
    return new Rounds(plan.roster(), plan.settings(), forks, step -> TIME_PER_SEED);
  }

  /** Why the rows of one finished folder came out as they did: its transfers and hottest lines. */
  public String explain(Path finished) {
    String name = String.valueOf(finished.getFileName());
    return PredictedRows.explain(
        plan.cells().stream()
            .filter(cell -> cell.folder().equals(name))
            .map(Cell::file)
            .distinct()
            .flatMap(file -> Json.read(finished.resolve(file + ".json")).valueStream())
            .toList());
  }

  private Machine machineOf(String name) {
    return machineOf(machines, name);
  }

  private static Machine machineOf(Map<String, Machine> machines, String name) {
    return Objects.requireNonNull(machines.get(name), name);
  }

  private RunJson.Origin origin() {
    Map<String, JsonNode> byFolder = new LinkedHashMap<>();
    plan.folders().forEach(name -> byFolder.put(name, MachineFile.toJson(machineOf(name))));
    return new RunJson.Origin(
        CodeFingerprint.of(plan.plugins()), plan.pluginNames(), List.of(), null, byFolder);
  }

  /** The machine that computed the prediction has no bearing on it, and is left out. */
  private HostJson host() {
    List<Machine> used = plan.folders().stream().map(this::machineOf).distinct().toList();
    Optional<Machine> only = Optional.of(used.get(0)).filter(unused -> used.size() == 1);
    return HostJson.ofModel(
        Version.current(),
        used.stream().map(Machine::summary).collect(joining("; ", "model of ", "")),
        only.map(Machine::cores).orElse(null),
        only.map(Machine::cpus).orElse(null),
        only.map(Machine::lineBytes).orElse(null));
  }
}
