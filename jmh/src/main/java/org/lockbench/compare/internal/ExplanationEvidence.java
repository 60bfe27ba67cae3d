package org.lockbench.compare.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.lockbench.compare.CounterChange;
import org.lockbench.compare.Row;
import org.lockbench.results.Metric;
import org.lockbench.results.Result;

/**
 * What one throughput row's counters can account for. Each wait is given a rough price, and is then
 * weighed as a share of the baseline's time for an operation.
 *
 * @param cpus how many threads could run at once
 */
record ExplanationEvidence(Row row, int cpus) {
  /** The prices are good to a factor of a few, so a tenth of a difference may be a real cause. */
  static final double LEAST_PART = 0.1;

  /** Waits below this share of an operation's time could not change a verdict. */
  private static final double NEGLIGIBLE = 0.01;

  /** With fewer, even forks that do not overlap at all are chance more than one time in 20. */
  private static final int LEAST_FORKS = 4;

  /** The same holds for pairs that all moved one way. */
  private static final int LEAST_PAIRS = 6;

  private static final String GROUP_SIZE = "groupSize";

  enum Wait {
    SPIN("spins", "spins", 50),
    LOST_CAS("casRetries", "lost compare-and-swaps", 50),
    PARK("parks", "parks", 5_000),
    SLEEP("sleeps", "sleeps", 1_000_000);

    private final String counter;
    private final String plural;
    private final double nanos;

    Wait(String counter, String plural, double nanos) {
      this.counter = counter;
      this.plural = plural;
      this.nanos = nanos;
    }

    String plural() {
      return plural;
    }

    private Metric in(Result result) {
      return result
          .secondaries()
          .getOrDefault("events." + counter, new Metric(Double.NaN, Double.NaN, "", List.of()));
    }
  }

  /**
   * Counts per operation, and the share of the time that their change saved (or, below 0, cost).
   */
  record Move(Wait kind, double before, double after, double saving) {}

  /** A variant that waits by its own means reports no waits. */
  boolean countsWaits() {
    return waitsOfBothSides().allMatch(metric -> Double.isFinite(metric.median()));
  }

  boolean hasEnoughForks() {
    return (row.pairs().isEmpty() || row.pairs().size() >= LEAST_PAIRS)
        && waitsOfBothSides().allMatch(metric -> metric.finiteForks().length >= LEAST_FORKS);
  }

  private Stream<Metric> waitsOfBothSides() {
    return Arrays.stream(Wait.values())
        .flatMap(wait -> Stream.of(wait.in(row.baseline()), wait.in(row.candidate())));
  }

  boolean baselineHardlyWaits() {
    return hardlyWaits(row.baseline());
  }

  boolean neitherWaits() {
    return hardlyWaits(row.baseline()) && hardlyWaits(row.candidate());
  }

  private boolean hardlyWaits(Result side) {
    return Arrays.stream(Wait.values())
            .mapToDouble(wait -> share(wait, wait.in(side).median()))
            .sum()
        < NEGLIGIBLE;
  }

  /** The waits that changed by more than noise and are frequent enough to matter, largest first. */
  List<Move> moves() {
    List<Move> moves = new ArrayList<>();
    for (CounterChange change : hasEnoughForks() ? row.counters() : List.<CounterChange>of()) {
      for (Wait wait : Wait.values()) {
        double saving = share(wait, change.baseline() - change.candidate());
        if (wait.counter.equals(change.name()) && Math.abs(saving) >= NEGLIGIBLE) {
          moves.add(new Move(wait, change.baseline(), change.candidate(), saving));
        }
      }
    }
    moves.sort(Comparator.comparingDouble(move -> -Math.abs(move.saving())));
    return moves;
  }

  /** How much of the difference in speed a move accounts for; negative if it points against it. */
  double part(Move move) {
    return move.saving() / (1 - 1 / row.estimate().speedup());
  }

  /** The moves that account for the difference in speed, unless others cancel them. */
  List<Move> causes() {
    return explainedPart() < LEAST_PART
        ? List.of()
        : moves().stream().filter(move -> part(move) >= LEAST_PART).toList();
  }

  /** The weighty moves that point against the difference in speed. */
  List<Move> objections() {
    return moves().stream().filter(move -> part(move) <= -LEAST_PART).toList();
  }

  double explainedPart() {
    return moves().stream().mapToDouble(this::part).sum();
  }

  /** The mean size of the candidate's groups, if forming them is what sets it apart. */
  OptionalDouble groupSize() {
    Metric size = row.candidate().secondaries().get(GROUP_SIZE);
    return size == null
            || !Double.isFinite(size.median())
            || row.baseline().secondaries().containsKey(GROUP_SIZE)
        ? OptionalDouble.empty()
        : OptionalDouble.of(size.median());
  }

  /** A sleep holds up its own thread alone. The other waits use a CPU, which a crowd must share. */
  private double share(Wait wait, double perOperation) {
    double operationsPerNano =
        row.baseline().primary().in("ops/ns").map(Metric::median).orElse(Double.NaN);
    int atOnce = wait == Wait.SLEEP ? row.threads() : Math.min(row.threads(), cpus);
    return perOperation * wait.nanos * operationsPerNano / atOnce;
  }
}
