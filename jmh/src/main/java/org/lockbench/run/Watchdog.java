package org.lockbench.run;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Ends all forks when one stops making progress (R4). JMH's own time-out only interrupts, and a
 * thread that spins does not notice. Time in which this JVM was suspended does not count.
 */
final class Watchdog implements AutoCloseable {
  /** A fork that was ended, and what its threads were doing. */
  record Hang(Duration deadline, String threadDump) {}

  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(Watchdog::daemon);
  private final Deadline deadline = new Deadline(System.nanoTime());
  private volatile @Nullable Hang hang;

  Watchdog() {
    // At a fixed rate, the ticks missed during a suspension would all be made up for.
    long tick = Deadline.TICK.toMillis();
    var unused = timer.scheduleWithFixedDelay(this::tick, tick, tick, TimeUnit.MILLISECONDS);
  }

  /** Replaces any earlier deadline, at the cost of one volatile write. */
  void expectProgressWithin(Duration limit) {
    deadline.set(limit, OptionalLong.empty());
  }

  /** The same, naming the fork whose threads are to be dumped. */
  void expectProgressWithin(Duration limit, long pid) {
    deadline.set(limit, OptionalLong.of(pid));
  }

  void expectNothing() {
    deadline.clear();
  }

  /** The first hang. It is set before any fork is ended. */
  Optional<Hang> hang() {
    return Optional.ofNullable(hang);
  }

  /** How often this JVM has stood still for seconds. What was being timed then is worthless. */
  int suspensions() {
    return deadline.lateTicks();
  }

  private void tick() {
    deadline.tick(System.nanoTime()).ifPresent(this::endForks);
  }

  private void endForks(Deadline.Limit limit) {
    // Between forks, a profiler may take as long as it likes over its data.
    List<ProcessHandle> forks = forks();
    if (hang == null && !forks.isEmpty()) {
      ProcessHandle suspect =
          forks.stream()
              .filter(fork -> limit.pid.equals(OptionalLong.of(fork.pid())))
              .findFirst()
              .orElse(forks.get(forks.size() - 1));
      hang = new Hang(limit.length, ThreadDump.of(suspect));
    }
    forks.forEach(ProcessHandle::destroyForcibly);
  }

  private static List<ProcessHandle> forks() {
    return ProcessHandle.current().descendants().filter(Watchdog::mayBeFork).toList();
  }

  private static boolean mayBeFork(ProcessHandle process) {
    return process.info().command().orElse("java").matches(".*java(\\.exe)?");
  }

  private static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "lockbench-watchdog");
    thread.setDaemon(true);
    return thread;
  }

  @Override
  public void close() {
    timer.shutdownNow();
  }
}
