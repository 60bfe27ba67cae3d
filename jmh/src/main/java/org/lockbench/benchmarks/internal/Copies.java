package org.lockbench.benchmarks.internal;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.lockbench.backend.Event;
import org.lockbench.catalog.Catalog;
import org.lockbench.layout.Placement;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.workload.Trial;

/**
 * A workload for one number of threads, built several times. A hot line's physical address decides
 * how far it lies from the cores, and one copy would keep its luck for the life of the JVM.
 */
final class Copies {
  /** Long enough that reading the clock costs a thousandth, and far shorter than a turn. */
  private static final Duration BATCH = Duration.ofNanos(20_000);

  private final List<SharedMemory> memories = new ArrayList<>();
  private final List<Trial> trials = new ArrayList<>();
  private final List<Event> events;
  private final long[] eventsTallied;
  private final int threads;
  private final int cpus;
  private TurnTally tally;
  private int next;
  private int batch = 1;

  Copies(Catalog catalog, TurnBrief brief) {
    threads = brief.threads();
    cpus = brief.placement().availableCpus();
    for (int copy = 0; copy < brief.copies(); copy++) {
      SharedMemory memory = Placement.newMemory();
      Trial trial =
          new Trial(catalog, catalog.subject(brief.subject()), brief.values(), threads, memory);
      trial.beginIteration();
      memories.add(memory);
      trials.add(trial);
    }
    events = trials.get(0).events();
    eventsTallied = new long[events.size()];
    tally = new TurnTally(threads);
  }

  /** Returns the nanoseconds that a running thread spent on an operation. */
  long take(Turn turn, Crew crew) {
    Shift shift = new Shift(turn, trials.get(next), batch, cpus);
    next = (next + 1) % trials.size();
    long operations = crew.lead(shift, tally);
    tally.addWindow(turn.windowNanos());
    long nanosEach = Math.max(1, shift.nanosSinceStart() * Math.min(threads, cpus) / operations);
    batch = (int) Math.max(1, BATCH.toNanos() / nanosEach);
    return nanosEach;
  }

  /** The work since the last call. Loops, since streams would give the JIT work between turns. */
  TurnTally takeTally() {
    for (int index = 0; index < events.size(); index++) {
      long total = 0;
      for (Trial trial : trials) {
        for (int slot = 0; slot < threads; slot++) {
          total += trial.backends().get(slot).total(events.get(index));
        }
      }
      tally.addEvents(events.get(index), total - eventsTallied[index]);
      eventsTallied[index] = total;
    }
    TurnTally taken = tally;
    tally = new TurnTally(threads);
    return taken;
  }

  void requirePlaced() {
    memories.forEach(Placement::require);
  }

  void check() {
    trials.forEach(Trial::check);
    requirePlaced();
  }

  void beginIteration() {
    trials.forEach(Trial::beginIteration);
  }
}
