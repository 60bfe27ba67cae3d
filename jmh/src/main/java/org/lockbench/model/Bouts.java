package org.lockbench.model;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.Arrays;
import java.util.function.LongSupplier;

/**
 * Cuts a race between two threads into short bouts, and keeps those in which both ran. A thread
 * that loses its CPU leaves the other waiting or alone, which would pass for a cost of the cache.
 */
final class Bouts {
  private static final long BOUT_NANOS = 1_000_000;

  /** Longer than any batch of steps, and shorter than a time slice. */
  private static final long STALL_NANOS = 200_000;

  /** Results, of which the first half only lets the JIT compile the race. */
  private static final int WANTED = 600;

  /** Fewer than this could all be flukes. */
  private static final int FEWEST = 10;

  private static final int PATIENCE_SECONDS = 4;

  /** One thread's side of a race. */
  interface Race {
    /** Takes a batch of steps, and says whether the other thread took any meanwhile. */
    boolean batch();

    /** The result of the batches since the last call, which took this long. */
    double finish(long nanos);
  }

  private final LongSupplier clock;
  private final long patienceNanos;

  /** A test sets the property, to stand for a machine on which threads never meet. */
  Bouts(LongSupplier clock) {
    this.clock = clock;
    patienceNanos =
        SECONDS.toNanos(Integer.getInteger("lockbench.test.boutPatience", PATIENCE_SECONDS));
  }

  /** The results of the undisturbed bouts that there was time for, or none if they were too few. */
  double[] run(Race race) {
    double[] results = new double[WANTED];
    int count = 0;
    long first = clock.getAsLong();
    for (long start = first;
        count < WANTED && start - first < patienceNanos;
        start = clock.getAsLong()) {
      boolean undisturbed = bothRan(race, start);
      results[count] = race.finish(clock.getAsLong() - start);
      count += undisturbed ? 1 : 0;
    }
    return count < FEWEST ? new double[0] : Arrays.copyOfRange(results, count / 2, count);
  }

  private boolean bothRan(Race race, long start) {
    for (long lastMet = start; lastMet - start < BOUT_NANOS; ) {
      boolean met = race.batch();
      long now = clock.getAsLong();
      if (now - lastMet > STALL_NANOS) {
        return false;
      }
      lastMet = met ? now : lastMet;
    }
    return true;
  }
}
