package org.lockbench.run;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.lockbench.internal.Throwables;
import org.lockbench.model.Machine;
import org.lockbench.model.Model;
import org.lockbench.model.Outcome;

/** Predicting: a seed of the model in place of each fork, several at a time. */
final class ModelSeeds implements Sampler {
  private final Model model = new Model();
  private final Settings settings;
  private final Map<String, Machine> machines;
  private final int jobs;
  private final Notices notices;

  ModelSeeds(Settings settings, Map<String, Machine> machines, int jobs, Notices notices) {
    this.settings = settings;
    this.machines = machines;
    this.jobs = jobs;
    this.notices = notices;
  }

  @Override
  public void take(List<Step> steps, Keeper keeper) {
    String folder = steps.get(0).series().cell().folder();
    Machine machine = Objects.requireNonNull(machines.get(folder), folder);
    notices.tell("Predicting " + folder + " on " + machine.summary() + ".");
    ExecutorService workers = Executors.newFixedThreadPool(jobs);
    try {
      List<CompletableFuture<Map<Step, ObjectNode>>> pending =
          steps.stream()
              .map(step -> CompletableFuture.supplyAsync(() -> simulate(step, machine), workers))
              .toList();
      for (CompletableFuture<Map<Step, ObjectNode>> seed : pending) {
        keeper.starting();
        keeper.keep(seed.join());
      }
    } catch (CompletionException e) {
      throw e.getCause() instanceof RunFailure failure ? failure : e;
    } finally {
      workers.shutdownNow();
    }
  }

  private Map<Step, ObjectNode> simulate(Step step, Machine machine) {
    Series series = step.series();
    long seed = settings.seed() + step.fork() - 1;
    Outcome outcome;
    try {
      outcome = model.simulate(series.scenario(), machine, seed, settings.iteration());
    } catch (IllegalStateException e) {
      throw new Suspect(series.scenario())
          .failure(
              "failed in the model: %s; --seed %s --forks 1 repeats it"
                  .formatted(e.getMessage(), seed),
              Throwables.trace(Objects.requireNonNullElse(e.getCause(), e)),
              e);
    }
    return Map.of(step, PredictedRows.of(series.scenario(), series.mode(), machine, outcome));
  }
}
