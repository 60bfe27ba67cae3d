package org.lockbench.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.lockbench.benchmarks.internal.TurnLink.Message;
import org.lockbench.benchmarks.internal.TurnLink.Order;

/**
 * The variants that keep threads of their own busy. Such a thread would work in the rivals' turns
 * and slow them down, so its JVM runs with no other alive, and its rows are not paired.
 */
final class Loners {
  private static final Duration WATCH = Duration.ofMillis(200);

  /** A fiftieth of one CPU. */
  private static final Duration BUSY = WATCH.dividedBy(50);

  private record Strays(String names, long cpuNanos) {}

  private final Set<Slot> rows = new HashSet<>();
  private final ForkStore forks;
  private final Notices notices;

  Loners(ForkStore forks, Notices notices) {
    this.forks = forks;
    this.notices = notices;
  }

  boolean has(Slot row) {
    return rows.contains(row);
  }

  /** A set for each loner, and one for all the others. */
  List<List<Entrant>> part(List<Entrant> lineup) {
    List<List<Entrant>> sets = new ArrayList<>();
    List<Entrant> others = new ArrayList<>();
    for (Entrant entrant : lineup) {
      if (has(entrant.rows().get(0))) {
        sets.add(List.of(entrant));
      } else {
        others.add(entrant);
      }
    }
    if (!others.isEmpty()) {
      sets.add(others);
    }
    return sets;
  }

  /** Call between turns. Whether the set is spoilt by a JVM that works although it is at rest. */
  boolean foundIn(TurnSet set) {
    boolean found = false;
    for (Entrant entrant : set.entrants()) {
      TurnFork fork = set.forkOf(entrant);
      Strays strays = straysOf(fork);
      if (strays.names().isEmpty()) {
        continue;
      }
      notices.warn(
          "warning: %s leaves threads of its own running: %s".formatted(fork, strays.names()));
      if (set.entrants().size() > 1 && isBusy(fork, strays)) {
        notices.warn(
            "warning: %s would work in its rivals' turns, so it is measured unpaired"
                .formatted(fork));
        rows.addAll(entrant.rows());
        entrant.rows().forEach(forks::unpair);
        found = true;
      }
    }
    return found;
  }

  private static boolean isBusy(TurnFork fork, Strays before) {
    try {
      Thread.sleep(WATCH.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return straysOf(fork).cpuNanos() - before.cpuNanos() > BUSY.toNanos();
  }

  private static Strays straysOf(TurnFork fork) {
    return fork.ask(
        Order.STRAY_THREADS, Message.EMPTY, in -> new Strays(in.readUTF(), in.readLong()));
  }
}
