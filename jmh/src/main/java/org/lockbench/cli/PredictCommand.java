package org.lockbench.cli;

import static java.util.stream.Collectors.toMap;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lockbench.catalog.Catalog;
import org.lockbench.internal.UsageException;
import org.lockbench.model.Machine;
import org.lockbench.model.MachineFile;
import org.lockbench.model.Model;
import org.lockbench.results.ResultSet;
import org.lockbench.run.Cell;
import org.lockbench.run.Prediction;
import org.lockbench.workload.Scenario;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "predict",
    mixinStandardHelpOptions = true,
    sortOptions = false,
    description = {
      "Runs the same workloads on a model of a many-core machine, and says why they scale or not.",
      "It takes all variants that the model can see into by default.",
      "Here --forks counts seeds (3 by default), --seed is the first of them, and --iteration-ms"
          + " (100 by default) bounds the modelled time and the work spent on each."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  predict pin --cores 64",
      "  predict pgxact --cores 256 --threads 16,64,256 --variants packed,padded",
      "  predict --machine local.json --against results/20260301-142233-run"
    })
final class PredictCommand implements Runnable {
  @Spec private CommandSpec spec;

  @Mixin private ScenarioOptions scenarios;

  @Option(
      names = "--cores",
      paramLabel = "N",
      description = "Modelled cores. Default: the machine's own, which is 64 for generic.")
  private @Nullable Integer cores;

  @Option(
      names = "--machine",
      paramLabel = "NAME|FILE",
      description =
          "generic (the default), graviton1, graviton2, skylake-4, icelake-4, power7, power8, xeon-32, xeon-60, xeon-64, or a file such as"
              + " calibrate writes.")
  private @Nullable String machineName;

  @Option(
      names = "--against",
      paramLabel = "DIR",
      description = "Predict what this run folder measured, and score the model against it.")
  private @Nullable Path against;

  @Mixin private JobsOption jobs;
  @Mixin private RunOptions options;
  @Mixin private PluginOption plugins;

  @Override
  public void run() {
    Catalog catalog = plugins.catalog();
    int jobCount = jobs.count();
    PrintWriter out = spec.commandLine().getOut();
    PrintWriter err = spec.commandLine().getErr();
    Machine named = MachineFile.load(Objects.requireNonNullElse(machineName, MachineFile.DEFAULT));
    Machine machine = cores == null ? named : named.withCores(cores);
    List<Cell> cells = cells(catalog, machine, err);
    Map<String, Machine> machines =
        cells.stream().map(Cell::folder).distinct().collect(toMap(name -> name, name -> machine));
    // Read now, so that an unusable folder costs no simulating.
    Optional<Accuracy> accuracy =
        Optional.ofNullable(against).map(ResultSet::read).map(Accuracy::new);
    Prediction prediction =
        options.predict(
            spec.name(), cells, machines, Prediction.DEFAULTS, scenarios.latency(), catalog, err);
    if (accuracy.isEmpty()) {
      new RunTables(out, err).predict(prediction, jobCount);
    } else {
      prediction.simulate(jobCount, finished -> {});
      out.print(accuracy.get().table(ResultSet.read(prediction.folder())));
      out.flush();
    }
  }

  private List<Cell> cells(Catalog catalog, Machine machine, PrintWriter err) {
    boolean nothingChosen = !scenarios.anyChosen();
    if (against != null) {
      if (!nothingChosen) {
        throw new UsageException(
            "--against takes subjects, variants, threads and parameters from its folder");
      }
      return predictable(Prediction.cellsOf(against, catalog), machine, err);
    }
    if (options.resuming() && nothingChosen && cores == null && machineName == null) {
      return List.of();
    }
    return predictable(scenarios.cells(catalog, machine.cpus()), machine, err);
  }

  /**
   * What the model cannot see is an error if it was asked for by name, and is otherwise left out.
   */
  private List<Cell> predictable(List<Cell> cells, Machine machine, PrintWriter err) {
    List<Cell> kept = new ArrayList<>();
    Set<String> notices = new LinkedHashSet<>();
    for (Cell cell : cells) {
      Scenario scenario = cell.scenario();
      String name = scenario.subject() + "/" + scenario.variant();
      Optional<String> refusal = Model.refusal(scenario).map(why -> name + ": " + why);
      if (refusal.isPresent() && scenarios.namesVariants()) {
        throw new UsageException("cannot predict " + refusal.get());
      }
      refusal
          .or(() -> scenario.skipReason(machine.cpus()).map(why -> scenario + ": " + why))
          .ifPresentOrElse(notices::add, () -> kept.add(cell));
    }
    if (kept.isEmpty()) {
      throw new UsageException("cannot predict " + notices.iterator().next());
    }
    notices.forEach(notice -> err.println("Skipped " + notice + "."));
    err.flush();
    return kept;
  }
}
