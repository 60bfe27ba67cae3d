package org.lockbench.model.engine;

import static java.util.Comparator.comparingLong;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.lockbench.benchmarks.EventCounts;
import org.lockbench.model.Outcome;
import org.lockbench.model.Outcome.HotLine;
import org.lockbench.model.Outcome.Sharing;
import org.lockbench.workload.Trial;

/**
 * Decides when warm-up and measuring end, and keeps the counts. Each ends when its share of the
 * length has passed in the model, or its share of the steps is spent, whichever comes first.
 */
final class Window {
  private static final long STEPS_PER_MILLI = 40_000;
  private static final int WARM_UP_DIVISOR = 3;
  private static final int LEAST_OPERATIONS_PER_BACKEND = 4;
  private static final int HOT_LINES = 5;

  private final Simulation simulation;
  private final Trial trial;
  private final LineNames names;
  private final long longestTime;
  private final long mostSteps;
  private final Map<Long, Long> latencies = new TreeMap<>();

  // Since the start of the phase.
  private long operations;
  private long startTime;
  private long startSteps;

  /** Null during warm-up. */
  private @Nullable EventCounts startEvents;

  private @Nullable Outcome outcome;

  Window(Simulation simulation, Trial trial, LineNames names, Duration length) {
    this.simulation = simulation;
    this.trial = trial;
    this.names = names;
    longestTime = length.toNanos() * Prices.NANO;
    mostSteps = length.toMillis() * STEPS_PER_MILLI;
  }

  /** Counts an operation, and says whether its backend should do another. */
  boolean finished(long latency) {
    if (outcome != null) {
      return false;
    }
    operations++;
    if (startEvents != null) {
      latencies.merge(threeDigits(latency / Prices.NANO), 1L, Long::sum);
      outcome = isOver(1) ? summarise(startEvents) : null;
    } else if (isOver(WARM_UP_DIVISOR)) {
      operations = 0;
      startTime = simulation.now();
      startSteps = simulation.steps();
      startEvents = EventCounts.of(trial);
      simulation.caches().written().forEach(Line::resetCounts);
    }
    return true;
  }

  Outcome outcome() {
    return Objects.requireNonNull(outcome);
  }

  private boolean isOver(int divisor) {
    long elapsed = simulation.now() - startTime;
    return operations * divisor >= (long) LEAST_OPERATIONS_PER_BACKEND * trial.backends().count()
        && elapsed > 0
        && (elapsed >= longestTime / divisor
            || simulation.steps() - startSteps >= mostSteps / divisor);
  }

  private static long threeDigits(long number) {
    long unit = 1;
    while (number / unit >= 1000) {
      unit *= 10;
    }
    return Math.max(1, (number + unit / 2) / unit * unit);
  }

  private Outcome summarise(EventCounts atStart) {
    EventCounts events = EventCounts.of(trial).since(atStart);
    List<Line> lines = simulation.caches().written();
    return new Outcome(
        operations,
        (double) (simulation.now() - startTime) / Prices.MICRO,
        new EventCounts(operations, events.events()).perOperation(),
        events.meanGroupSize(),
        sharing(lines),
        lines.stream()
            .filter(line -> line.transfers > 0)
            .sorted(comparingLong(line -> -line.transfers))
            .limit(HOT_LINES)
            .map(line -> new HotLine(names.of(line), sharing(List.of(line))))
            .toList(),
        latencies);
  }

  private Sharing sharing(List<Line> lines) {
    double all = (double) lines.stream().mapToLong(line -> line.transfers).sum();
    double spurious = (double) lines.stream().mapToLong(line -> line.falseTransfers).sum();
    return new Sharing((all - spurious) / operations, spurious / operations);
  }
}
