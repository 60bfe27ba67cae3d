package org.lockbench.run;

import java.io.DataInput;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.lockbench.benchmarks.internal.Turn;
import org.lockbench.benchmarks.internal.TurnBrief;
import org.lockbench.benchmarks.internal.TurnLink.Message;
import org.lockbench.benchmarks.internal.TurnLink.Order;
import org.lockbench.benchmarks.internal.TurnTally;
import org.openjdk.jmh.runner.CompilerHints;

/** JVMs that are alive together, of which at most one is measured at a time. */
final class TurnSet implements AutoCloseable {
  private final Watchdog watchdog = new Watchdog();
  private final Map<Entrant, TurnFork> forks = new LinkedHashMap<>();

  /** Starts the JVMs side by side, and returns when each has built its workloads. */
  void start(
      List<Entrant> entrants, Function<Entrant, TurnBrief> briefs, long heapBytes, Duration deadline) {
    Interruption.expect();
    // JMH makes this file on first use, and without a lock.
    String unused = CompilerHints.hintsFile();
    for (Entrant entrant : entrants) {
      forks.put(entrant, new TurnFork(entrant.widest(), heapBytes, watchdog, deadline));
    }
    forks.forEach(
        (entrant, fork) -> {
          fork.awaitStart();
          fork.order(Order.BUILD, briefs.apply(entrant)::write);
        });
    awaitAll();
  }

  /** Whether Ctrl-Z or the machine's sleep has come between its turns. */
  boolean wasSuspended() {
    return watchdog.suspensions() > 0;
  }

  Collection<Entrant> entrants() {
    return forks.keySet();
  }

  TurnFork forkOf(Entrant entrant) {
    return Objects.requireNonNull(forks.get(entrant));
  }

  /** Returns the nanoseconds that a running thread spent on an operation. */
  long take(Entrant entrant, Turn turn) {
    return forkOf(entrant).ask(Order.TURN, turn::write, DataInput::readLong);
  }

  /** The work with this many threads since the last call. */
  TurnTally tally(Entrant entrant, int threads) {
    return forkOf(entrant).ask(Order.TALLY, out -> out.writeInt(threads), TurnTally::read);
  }

  /** Each JVM's time in finished compilations so far. */
  List<Long> compileMillis() {
    List<Long> millis = new ArrayList<>();
    for (TurnFork fork : forks.values()) {
      millis.add(fork.ask(Order.COMPILE_TIME, Message.EMPTY, DataInput::readLong));
    }
    return millis;
  }

  /** The most that any one JVM has compiled since {@code earlier} was asked for. */
  long compiledSince(List<Long> earlier) {
    List<Long> now = compileMillis();
    long most = 0;
    for (int index = 0; index < now.size(); index++) {
      most = Math.max(most, now.get(index) - earlier.get(index));
    }
    return most;
  }

  /** Has all JVMs do something that is not measured, side by side. */
  void orderAll(Order order) {
    forks.values().forEach(fork -> fork.order(order, Message.EMPTY));
    awaitAll();
  }

  private void awaitAll() {
    forks.values().forEach(fork -> fork.await(nothing -> true));
  }

  @Override
  public void close() {
    try (watchdog) {
      forks.values().forEach(TurnFork::close);
    }
  }
}
