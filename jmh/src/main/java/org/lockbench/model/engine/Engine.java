package org.lockbench.model.engine;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.internal.Patience;
import org.lockbench.model.Experiment;
import org.lockbench.model.Outcome;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.workload.Trial;
import org.lockbench.workload.internal.PluginsInUse;

/** Builds a workload, simulates it and checks it. Public only for {@code Model} to construct. */
public final class Engine implements Function<Experiment, Outcome> {
  /** The most operations of one backend, and of all together, that come before the simulation. */
  private static final int HEAD_START = 1200;

  private static final int TOTAL_HEAD_START = 80_000;

  /** Enough successful spins to raise {@code spins_per_delay} to its limit. */
  private static final int SETTLING_SPINS = 10;

  private final Catalog catalog = Catalog.load();

  @Override
  public Outcome apply(Experiment experiment) {
    Pulse pulse = new Pulse();
    try {
      Subject<?> subject = catalog.subject(experiment.subject());
      // The simulation counts steps at the seams, which a plug-in's loop may never reach.
      return PluginsInUse.of(catalog, subject, experiment.params()).any()
          ? Patience.call(() -> simulate(experiment, pulse), pulse::beats)
          : simulate(experiment, pulse);
    } catch (ExecutionException e) {
      throw failure(Objects.requireNonNull(e.getCause()));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  private static IllegalStateException failure(Throwable thrown) {
    return thrown instanceof IllegalStateException worded && worded.getMessage() != null
        ? worded
        : Simulation.failure(thrown);
  }

  private Outcome simulate(Experiment experiment, Pulse pulse) {
    Task[] tasks = new Task[experiment.threads()];
    Arrays.setAll(tasks, Task::new);
    Iterator<Task> unowned = List.of(tasks).iterator();
    SharedMemory memory = SharedMemory.aligned(0);
    Backends backends =
        new Backends(
            memory, tasks.length, experiment.seed(), () -> new ModelWaiter(unowned.next()));
    Trial trial =
        new Trial(
            catalog, catalog.subject(experiment.subject()), experiment.params(), backends, memory);
    // Neighbouring seeds would give java.util.Random nearly the same first numbers.
    Random random = new Random(backends.get(0).nextInt(Integer.MAX_VALUE));
    trial.beginIteration();
    settle(trial, random, pulse);

    LineNames names = new LineNames(memory.regions());
    Simulation simulation = new Simulation(experiment.machine(), tasks, names.words(), random);
    pulse.follow(simulation);
    double thinkNanos =
        Integer.parseInt(experiment.params().getOrDefault("thinkTime", "0"))
            * experiment.machine().nanos().workUnit();
    for (Task task : tasks) {
      // As if the clients had connected at different times.
      task.clock = (long) (random.nextDouble() * thinkNanos * Prices.NANO);
    }
    Window window = new Window(simulation, trial, names, experiment.length());
    simulation.run(
        slot -> {
          long start = tasks[slot].clock;
          int unused = trial.operate(slot);
          return window.finished(tasks[slot].clock - start);
        });
    trial.check();
    return window.outcome();
  }

  /**
   * Skips the first seconds of a real run, which the model has no time for. The backends take turns
   * at a random number of free operations. That ages the buffer pool, and leaves transactions of
   * many operations out of step.
   */
  private static void settle(Trial trial, Random random, Pulse pulse) {
    int threads = trial.backends().count();
    int most = Math.min(HEAD_START, TOTAL_HEAD_START / threads);
    int[] shares = new int[threads];
    Arrays.setAll(shares, slot -> random.nextInt(most));
    for (int round = 0; round < most; round++) {
      for (int slot = 0; slot < threads; slot++) {
        if (round < shares[slot]) {
          int unused = trial.operate(slot);
          pulse.beat();
        }
      }
    }
    for (int slot = 0; slot < threads; slot++) {
      Backend backend = trial.backends().get(slot);
      // A new backend sleeps after 100 spins. That would pass for contention in a short window.
      for (int spin = 0; spin < SETTLING_SPINS; spin++) {
        backend.spinDelay().finish();
      }
    }
  }
}
