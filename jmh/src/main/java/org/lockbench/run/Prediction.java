package org.lockbench.run;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lockbench.catalog.Catalog;
import org.lockbench.model.Machine;
import org.lockbench.model.MachineFile;
import org.lockbench.model.Model;
import org.lockbench.model.Outcome;
import org.lockbench.report.Report;
import org.lockbench.run.Plan.Step;
import org.lockbench.workload.Scenario;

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
  private final PrintWriter err;

  private Prediction(
      Plan plan, Map<String, Machine> machines, Path root, boolean resumed, PrintWriter err) {
    this.plan = plan;
    this.machines = machines;
    this.folder = new RunFolder(root);
    this.resumed = resumed;
    this.err = err;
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
    return new Prediction(plan, machines, root, false, err);
  }

  /** The prediction that was begun in {@code root}. */
  public static Prediction resume(Path root, Catalog catalog, PrintWriter err) {
    JsonNode saved = savedPlan(root);
    Map<String, Machine> machines = new LinkedHashMap<>();
    saved
        .path("machines")
        .forEachEntry((name, machine) -> machines.put(name, MachineFile.fromJson(machine)));
    Prediction begun = new Prediction(Plan.fromJson(saved, catalog), machines, root, true, err);
    if (!machines.keySet().containsAll(begun.plan.folders())) {
      throw new IllegalArgumentException("cannot resume " + root + ": it holds no prediction");
    }
    if (!begun.remaining().isEmpty() && !saved.path("code").asText().equals(begun.code())) {
      throw new IllegalArgumentException(
          "cannot resume " + root + ": benchmarks.jar or the plug-ins have changed since it began");
    }
    return begun;
  }

  /** What a run folder measured, so that the same can be predicted. */
  public static List<Cell> cellsOf(Path root, Catalog catalog) {
    JsonNode saved = savedPlan(root);
    if (saved.has("machines")) {
      throw new IllegalArgumentException(root + " holds a prediction, not measurements");
    }
    return Plan.fromJson(saved, catalog).cells();
  }

  private static JsonNode savedPlan(Path root) {
    Path file = new RunFolder(root).plan();
    if (!Files.isRegularFile(file)) {
      throw new IllegalArgumentException(root + " holds no " + RunFolder.PLAN);
    }
    return Json.readVersioned(file);
  }

  public Plan plan() {
    return plan;
  }

  /** Whether it predicts just these cells, on just these machines. */
  public boolean covers(List<Cell> cells, Map<String, Machine> others) {
    return machines.equals(others)
        && new Plan(plan.command(), cells, plan.settings()).toJson().equals(plan.toJson());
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
    if (!resumed) {
      OutputFolders.create(folder());
      ObjectNode saved = plan.toJson().put("code", code());
      ObjectNode byFolder = saved.putObject("machines");
      plan.folders().forEach(name -> byFolder.set(name, MachineFile.toJson(machineOf(name))));
      Json.write(folder.plan(), saved);
    }
    Json.write(folder.host(), host());
    ExecutorService workers = Executors.newFixedThreadPool(jobs);
    try {
      simulateFolders(workers, finished);
      tell("Predictions are in " + folder() + "; open " + Report.writeInto(folder()));
    } catch (IOException e) {
      throw new RunFailure("cannot write the report: " + WholeFiles.reason(e), "", e);
    } finally {
      workers.shutdownNow();
    }
  }

  private void simulateFolders(ExecutorService workers, Consumer<Path> finished) {
    Model model = new Model();
    int seeds = remaining().size();
    Progress progress =
        new Progress(
            err, Progress.standardErrorIsTerminal(), seeds, TIME_PER_SEED.multipliedBy(seeds));
    try {
      for (String name : plan.folders()) {
        tell("Predicting " + name + " on " + machineOf(name).summary() + ".");
        List<CompletableFuture<?>> pending = new ArrayList<>();
        for (Step step : remaining(name)) {
          pending.add(CompletableFuture.runAsync(() -> simulate(model, step), workers));
        }
        for (CompletableFuture<?> seed : pending) {
          progress.starting(name);
          seed.join();
          progress.finished(TIME_PER_SEED);
        }
        progress.clear();
        folder.merge(plan.steps(name));
        finished.accept(folder().resolve(name));
      }
    } catch (CompletionException e) {
      throw e.getCause() instanceof RunFailure failure ? failure : e;
    } finally {
      progress.clear();
    }
  }

  private void simulate(Model model, Step step) {
    Scenario scenario = step.cell().scenario();
    Machine machine = machineOf(step.cell().folder());
    long seed = plan.settings().seed() + step.fork() - 1;
    Outcome outcome;
    try {
      outcome = model.simulate(scenario, machine, seed, plan.settings().iteration());
    } catch (IllegalStateException e) {
      StringWriter trace = new StringWriter();
      Objects.requireNonNullElse(e.getCause(), e).printStackTrace(new PrintWriter(trace));
      throw new RunFailure(
          "%s failed in the model: %s; --seed %s --forks 1 repeats it"
              .formatted(scenario, e.getMessage(), seed),
          trace.toString(),
          e);
    }
    folder.save(step, PredictedRows.of(scenario, step.mode(), machine, outcome));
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

  private List<Step> remaining() {
    return plan.folders().stream().flatMap(name -> remaining(name).stream()).toList();
  }

  private List<Step> remaining(String name) {
    return plan.steps(name).stream()
        .filter(step -> !folder.isMerged(step.cell()) && !folder.has(step))
        .toList();
  }

  private Machine machineOf(String name) {
    return Objects.requireNonNull(machines.get(name), name);
  }

  /** The machine that computed the prediction has no bearing on it, and is left out. */
  private ObjectNode host() {
    List<Machine> used = plan.folders().stream().map(this::machineOf).distinct().toList();
    ObjectNode host = Json.MAPPER.createObjectNode();
    host.put("formatVersion", Json.FORMAT_VERSION).put("lockbenchVersion", Version.current());
    host.put("cpu", used.stream().map(Machine::summary).collect(joining("; ", "model of ", "")));
    if (used.size() == 1) {
      Machine only = used.get(0);
      host.put("physicalCores", only.cores()).put("logicalCpus", only.cpus());
      host.put("cacheLineBytes", only.lineBytes());
    }
    return host;
  }

  private String code() {
    List<Path> plugins = plan.cells().get(0).scenario().catalog().pluginJars();
    return CodeFingerprint.of(
        System.getProperty("java.class.path")
            + plugins.stream().map(jar -> File.pathSeparator + jar).collect(joining()));
  }

  private void tell(String line) {
    err.println(line);
    err.flush();
  }
}
