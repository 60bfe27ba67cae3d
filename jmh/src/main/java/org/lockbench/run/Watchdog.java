package org.lockbench.run;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Ends a fork that stops making progress (R4). JMH's own time-out only interrupts, and a thread
 * that spins does not notice.
 */
final class Watchdog implements AutoCloseable {
  /** A fork that was ended, and what its threads were doing. */
  record Hang(Duration deadline, String threadDump) {}

  private final ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1);
  private @Nullable Future<?> alarm;
  private volatile @Nullable Hang hang;

  /** Replaces any earlier deadline. */
  synchronized void expectProgressWithin(Duration deadline) {
    if (alarm != null) {
      alarm.cancel(false);
    }
    alarm = timer.schedule(() -> endFork(deadline), deadline.toMillis(), TimeUnit.MILLISECONDS);
  }

  Optional<Hang> hang() {
    return Optional.ofNullable(hang);
  }

  private void endFork(Duration deadline) {
    // Between forks, a profiler may take as long as it likes over its data.
    List<ProcessHandle> forks =
        ProcessHandle.current().descendants().filter(Watchdog::mayBeFork).toList();
    if (!forks.isEmpty()) {
      hang = new Hang(deadline, ThreadDump.of(forks.get(forks.size() - 1)));
      forks.forEach(ProcessHandle::destroyForcibly);
    }
  }

  private static boolean mayBeFork(ProcessHandle process) {
    return process.info().command().orElse("java").matches(".*java(\\.exe)?");
  }

  @Override
  public void close() {
    timer.shutdownNow();
  }
}
