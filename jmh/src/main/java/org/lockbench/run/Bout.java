package org.lockbench.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.lockbench.benchmarks.internal.Turn;
import org.lockbench.benchmarks.internal.TurnLink.Order;
import org.lockbench.benchmarks.internal.TurnTally;

/**
 * The rows of a set that have the same threads and mode, and so take turns with each other. Turns
 * come in blocks. A block in which any JVM compiled is dropped for all of them, and taken again.
 */
final class Bout {
  private static final Duration BLOCK = Duration.ofMillis(70);

  /** A variant that never stops compiling is measured all the same. */
  private static final int MOST_REPEATS = 3;

  private static final int MOST_BLOCKS_FOR_AN_EMPTY_ITERATION = 100;

  private final TurnSet set;
  private final Map<Entrant, TurnRow> rows;
  private final TurnLengths lengths;
  private final Random random;
  private int turnsLeft;

  Bout(TurnSet set, Map<Entrant, TurnRow> rows, TurnLengths lengths, Random random) {
    this.set = set;
    this.rows = rows;
    this.lengths = lengths;
    this.random = random;
  }

  /** Measures one iteration of each bout, with their blocks in random order. */
  static void iterate(List<Bout> bouts, Random random) {
    for (Bout bout : bouts) {
      bout.rows.values().forEach(TurnRow::beginIteration);
      bout.turnsLeft = bout.lengths.turns();
    }
    List<Bout> open = new ArrayList<>(bouts);
    while (!open.isEmpty()) {
      open.get(random.nextInt(open.size())).block();
      open.removeIf(bout -> bout.turnsLeft == 0);
    }
    bouts.forEach(Bout::fillEmptyIterations);
  }

  private void fillEmptyIterations() {
    for (int block = 0;
        block < MOST_BLOCKS_FOR_AN_EMPTY_ITERATION
            && rows.values().stream().anyMatch(TurnRow::iterationIsEmpty);
        block++) {
      turnsLeft = 1;
      block();
    }
  }

  private void block() {
    int turns = (int) Math.min(turnsLeft, Math.max(1, BLOCK.toNanos() / lengths.windowNanos()));
    for (int repeats = 0; ; repeats++) {
      List<Long> before = set.compileMillis();
      Map<Entrant, TurnTally> tallies = take(turns);
      long compiled = set.compiledSince(before);
      PairedForks.trace("block t=" + lengths.threads() + " compiled " + compiled + " " + rows.keySet().stream().map(e -> String.format("%.3f", java.util.Objects.requireNonNull(tallies.get(e)).operationsPerMicro())).toList());
      if (compiled <= TurnWarmup.QUIET_COMPILE_MILLIS || repeats == MOST_REPEATS) {
        rows.forEach((entrant, row) -> row.add(java.util.Objects.requireNonNull(tallies.get(entrant))));
        turnsLeft -= turns;
        return;
      }
      set.orderAll(Order.SETTLE);
    }
  }

  private Map<Entrant, TurnTally> take(int turns) {
    List<Entrant> order = new ArrayList<>(rows.keySet());
    for (int round = 0; round < turns; round++) {
      Turn turn = lengths.next(random);
      Collections.shuffle(order, random);
      order.forEach(entrant -> set.take(entrant, turn));
    }
    Map<Entrant, TurnTally> tallies = new HashMap<>();
    order.forEach(entrant -> tallies.put(entrant, set.tally(entrant, lengths.threads())));
    return tallies;
  }
}
