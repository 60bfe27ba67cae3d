package org.lockbench.run;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.lockbench.benchmarks.internal.Turn;
import org.lockbench.benchmarks.internal.TurnLink.Order;

/**
 * Gets a bout's code compiled. Its JVMs take bursts of turns one after another, so that their
 * threads contend as they will later, and then the CPUs are left to the compilers.
 */
final class TurnWarmup {
  private static final Duration BURST = Duration.ofMillis(24);

  /** As in measuring, so that the JIT sees the same paths. */
  private static final Duration TURN = Duration.ofMillis(2);

  /** C2 takes a method after 15,000 calls at the latest. */
  private static final long ENOUGH_OPERATIONS = 30_000;

  /** A pool is in its steady state once most of its lines have been used. */
  private static final int BYTES_PER_OPERATION = 128;

  static final Duration LONGEST_FOR_A_JVM = Duration.ofSeconds(3);

  private final Field field;
  private final Turn turn;
  private final Load load;
  private final Map<TurnFork, Long> operations = new HashMap<>();
  private long slowestNanos;

  TurnWarmup(Field field, Load load) {
    this.field = field;
    this.load = load;
    turn = new Turn(0, (load.crowded() ? BURST : TURN).toNanos(), load.timed());
  }

  /** Returns the nanoseconds that a running thread of the slowest JVM spends on an operation. */
  long untilCompiled() {
    long deadline = System.nanoTime() + LONGEST_FOR_A_JVM.toNanos() * field.forks().size();
    long enough = Math.max(ENOUGH_OPERATIONS, load.sharedBytes() / BYTES_PER_OPERATION);
    boolean settled;
    do {
      long compiled = field.compiledDuring(this::round);
      settled =
          compiled <= load.harmlessCompileMillis()
              && operations.values().stream().allMatch(count -> count >= enough);
    } while (!settled && System.nanoTime() - deadline < 0);
    return slowestNanos;
  }

  private void round() {
    slowestNanos = field.forks().stream().mapToLong(this::burst).max().orElse(1);
    field.orderAll(Order.SETTLE);
  }

  private long burst(TurnFork fork) {
    long fastest = Long.MAX_VALUE;
    for (long spent = 0; spent < BURST.toNanos(); ) {
      long nanosEach = fork.take(turn);
      fastest = Math.min(fastest, nanosEach);
      spent += Math.max(turn.windowNanos(), nanosEach);
    }
    operations.merge(fork, fork.tally().events().operations(), Long::sum);
    return fastest;
  }
}
