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

  /** The usual count of results. As many again come first, and let the JIT compile the race. */
  private static final int KEPT = 400;

  private static final int PATIENCE_SECONDS = 10;

  /** One thread's side of a race. */
  interface Race {
    /** Takes a batch of steps, and says whether the other thread took any meanwhile. */
    boolean batch();

    /** The result of the batches since the last call, which took this long. */
    double finish(long nanos);
  }

  private final LongSupplier clock;
  private final int kept;
  private final long patienceNanos;

  /** A test on a shared machine sets the two properties, to ask for less and to wait longer. */
  Bouts(LongSupplier clock) {
    this.clock = clock;
    kept = Integer.getInteger("lockbench.test.bouts", KEPT);
    patienceNanos =
        SECONDS.toNanos(Integer.getInteger("lockbench.test.boutPatience", PATIENCE_SECONDS));
  }

  /**
   * The results of undisturbed bouts.
   *
   * @throws IllegalStateException if they are too rare
   */
  double[] run(Race race) {
    double[] results = new double[2 * kept];
    long first = clock.getAsLong();
    for (int count = 0; count < results.length; ) {
      long start = clock.getAsLong();
      if (start - first > patienceNanos) {
        throw new IllegalStateException("two threads did not run at once; try on an idle machine");
      }
      boolean undisturbed = bothRan(race, start);
      results[count] = race.finish(clock.getAsLong() - start);
      count += undisturbed ? 1 : 0;
    }
    return Arrays.copyOfRange(results, kept, results.length);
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
