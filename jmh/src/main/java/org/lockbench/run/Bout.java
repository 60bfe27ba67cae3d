package org.lockbench.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.lockbench.benchmarks.internal.Turn;
import org.lockbench.benchmarks.internal.TurnLink.Order;
import org.lockbench.benchmarks.internal.TurnTally;

/**
 * The rows of a set that have the same threads and mode, and so take turns with each other (R7).
 * Turns come in blocks. A block in which any JVM compiled is dropped for all of them.
 */
final class Bout {
  private static final Duration BLOCK = Duration.ofMillis(50);

  /** A variant that never stops compiling is measured all the same. */
  private static final int MOST_REPEATS = 3;

  private static final int MOST_TURNS_FOR_AN_EMPTY_ITERATION = 100;

  /** Checking gives the JIT work, so short iterations are checked together, at the end. */
  private static final Duration WORTH_A_CHECK = Duration.ofSeconds(1);

  private final Map<TurnFork, TurnRow> rows;
  private final Field field;
  private final Load load;
  private final Random random;

  Bout(Map<TurnFork, TurnRow> rows, Load load, Random random) {
    this.load = load;
    this.rows = rows;
    this.random = random;
    field = new Field(List.copyOf(rows.keySet()));
  }

  /** The JVMs must have built their workloads. They are left to be checked. */
  void measure(int iterations, Duration iteration) {
    long nanosPerOperation = new TurnWarmup(field, load).untilCompiled();
    TurnLengths lengths = TurnLengths.of(load, iteration, nanosPerOperation);
    for (int done = 0; done < iterations; done++) {
      if (iteration.compareTo(WORTH_A_CHECK) >= 0) {
        List.of(Order.CHECK, Order.BEGIN, Order.SETTLE).forEach(field::orderAll);
      }
      rows.values().forEach(TurnRow::beginIteration);
      int inBlock = (int) Math.max(1, BLOCK.toNanos() / lengths.windowNanos());
      for (int left = lengths.turns(); left > 0; left -= inBlock) {
        block(lengths, Math.min(left, inBlock));
      }
      for (int extra = 0;
          extra < MOST_TURNS_FOR_AN_EMPTY_ITERATION && anyIterationIsEmpty();
          extra++) {
        block(lengths, 1);
      }
    }
  }

  private boolean anyIterationIsEmpty() {
    return rows.values().stream().anyMatch(TurnRow::iterationIsEmpty);
  }

  private void block(TurnLengths lengths, int turns) {
    Map<TurnFork, TurnTally> tallies = new HashMap<>();
    for (int repeats = 0;
        field.compiledDuring(() -> take(lengths, turns, tallies)) > load.harmlessCompileMillis()
            && repeats < MOST_REPEATS;
        repeats++) {
      field.orderAll(Order.SETTLE);
    }
    rows.forEach((fork, row) -> row.add(Objects.requireNonNull(tallies.get(fork))));
  }

  private void take(TurnLengths lengths, int turns, Map<TurnFork, TurnTally> tallies) {
    List<TurnFork> order = new ArrayList<>(field.forks());
    for (int round = 0; round < turns; round++) {
      Turn turn = lengths.next(random);
      Collections.shuffle(order, random);
      order.forEach(fork -> fork.take(turn));
    }
    order.forEach(fork -> tallies.put(fork, fork.tally()));
  }
}
