package org.lockbench.run;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.openjdk.jmh.runner.CompilerHints;

/** JVMs that are alive together, under one watchdog. Closing it ends them all (R4). */
final class TurnSet implements AutoCloseable {
  private final Watchdog watchdog = new Watchdog();
  private final Map<Entrant, TurnFork> forks = new LinkedHashMap<>();

  /** Starts the JVMs side by side. */
  void start(List<Entrant> entrants, Function<Entrant, List<String>> flags, Duration deadline) {
    Interruption.expect();
    // JMH makes this file on first use, and without a lock.
    String unused = CompilerHints.hintsFile();
    for (Entrant entrant : entrants) {
      forks.put(entrant, new TurnFork(entrant, flags.apply(entrant), watchdog, deadline));
    }
    forks.values().forEach(TurnFork::awaitStart);
  }

  /** Whether Ctrl-Z or the machine's sleep has come between its turns. */
  boolean wasSuspended() {
    return watchdog.suspensions() > 0;
  }

  List<Entrant> entrants() {
    return List.copyOf(forks.keySet());
  }

  TurnFork forkOf(Entrant entrant) {
    return Objects.requireNonNull(forks.get(entrant));
  }

  Field all() {
    return new Field(List.copyOf(forks.values()));
  }

  @Override
  public void close() {
    try (watchdog) {
      forks.values().forEach(TurnFork::close);
    }
  }
}
