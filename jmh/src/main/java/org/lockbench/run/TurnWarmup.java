package org.lockbench.run;

import static java.util.Comparator.comparing;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lockbench.benchmarks.internal.Turn;
import org.lockbench.benchmarks.internal.TurnLink.Order;
import org.openjdk.jmh.annotations.Mode;

/**
 * Gets a set's code compiled. Its JVMs take bursts of turns one after another, so that their threads
 * contend as they will later, and then the CPUs are left to the compilers.
 */
final class TurnWarmup {
  private static final int TURNS_IN_A_BURST = Integer.getInteger("lockbench.x.burst", 12);
  private static final Duration TURN = Duration.ofNanos(Long.getLong("lockbench.x.wturn", 1000) * 1000);
  private static final Duration CROWD_TURN = Duration.ofMillis(12);

  /** C2 takes a method after 15,000 calls at the latest. */
  private static final long ENOUGH_OPERATIONS = 30_000;

  private static final int QUIET_ROUNDS = Integer.getInteger("lockbench.x.quiet", 2);
  private static final Duration LONGEST_FOR_A_JVM = Duration.ofSeconds(4);

  /** The few methods that pass the turns on are compiled now and then, and take less than this. */
  static final long QUIET_COMPILE_MILLIS = Integer.getInteger("lockbench.x.qms", 8);

  private final TurnSet set;
  private final int cpus;
  private final Map<Series, Long> nanosPerOperation = new HashMap<>();
  private final Map<Entrant, Long> operations = new HashMap<>();

  TurnWarmup(TurnSet set, int cpus) {
    this.set = set;
    this.cpus = cpus;
  }

  void untilCompiled() {
    long deadline = System.nanoTime() + LONGEST_FOR_A_JVM.toNanos() * set.entrants().size();
    int quiet = 0;
    int rounds = 0;
    while (quiet < QUIET_ROUNDS && System.nanoTime() - deadline < 0) {
      List<Long> before = set.compileMillis();
      round();
      set.orderAll(Order.SETTLE);
      long compiled = set.compiledSince(before);
      PairedForks.trace("warm " + ++rounds + " compiled " + compiled);
      boolean enough = operations.values().stream().allMatch(count -> count >= ENOUGH_OPERATIONS);
      quiet = enough && compiled <= QUIET_COMPILE_MILLIS ? quiet + 1 : 0;
    }
  }

  /** One burst of every row. */
  void round() {
    for (Entrant entrant : set.entrants()) {
      // Contention first, or the JIT would leave its paths out and have to start again.
      entrant.rows().stream()
          .sorted(comparing(row -> row.threads() == 1))
          .forEach(row -> burst(entrant, row));
    }
  }

  private void burst(Entrant entrant, Series row) {
    boolean crowded = row.threads() > cpus;
    Turn turn =
        new Turn(row.threads(), 0, (crowded ? CROWD_TURN : TURN).toNanos(), row.mode() == Mode.SampleTime);
    long fastest = Long.MAX_VALUE;
    long spent = 0;
    while (spent < TURNS_IN_A_BURST * TURN.toNanos()) {
      long nanosEach = set.take(entrant, turn);
      fastest = Math.min(fastest, nanosEach);
      spent += Math.max(turn.windowNanos(), nanosEach);
    }
    nanosPerOperation.put(row, fastest);
    operations.merge(entrant, set.tally(entrant, row.threads()).events().operations(), Long::sum);
  }

  /** As the last burst showed it. */
  long nanosPerOperation(Series row) {
    return nanosPerOperation.getOrDefault(row, 1L);
  }
}
