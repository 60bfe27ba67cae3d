package org.lockbench.run;

import java.time.Duration;
import java.util.Random;
import org.lockbench.benchmarks.internal.Turn;

/**
 * How one row's measured time is cut into turns. Short turns meet the same machine, but a turn must
 * outlast what it is to show: the caches filling, an operation, or a queue forming.
 *
 * @param turns in each iteration
 */
record TurnLengths(boolean timed, long leadNanos, long windowNanos, int turns) {
  private static final Duration WINDOW = Duration.ofMillis(2);
  private static final Duration LEAD = Duration.ofNanos(500_000);

  /** Cold misses lengthen the critical sections, and so overstate what a patch saves. */
  private static final Duration REFILL = Duration.ofMillis(10);

  /** A crowd needs several time slices to form its queues, and a long wait needs room to show. */
  private static final Duration LONG_WINDOW = Duration.ofMillis(30);

  private static final Duration CROWD_LEAD = Duration.ofMillis(20);
  private static final int FEWEST_OPERATIONS = 10;

  static TurnLengths of(Load load, Duration iteration, long nanosPerOperation) {
    // Every thread of a crowd must get the CPU several times in a turn.
    long rounds = Math.max(1, load.threads() / (8L * load.cpus()));
    Duration plainWindow = load.large() ? REFILL : WINDOW;
    Duration plainLead = load.large() ? REFILL : LEAD;
    long wanted = (load.crowded() || load.timed() ? LONG_WINDOW : plainWindow).toNanos() * rounds;
    long shortest = Math.max(FEWEST_OPERATIONS * nanosPerOperation, load.crowded() ? wanted : 0);
    long total = Math.max(iteration.toNanos(), shortest);
    int turns = (int) Math.max(1, total / Math.max(wanted, shortest));
    long lead =
        Math.max((load.crowded() ? CROWD_LEAD : plainLead).toNanos() * rounds, nanosPerOperation);
    return new TurnLengths(load.timed(), lead, total / turns, turns);
  }

  /**
   * The lead varies, so that windows keep step with neither operations nor the scheduler's tick.
   */
  Turn next(Random random) {
    return new Turn((long) (leadNanos * (0.5 + random.nextDouble())), windowNanos, timed);
  }
}
