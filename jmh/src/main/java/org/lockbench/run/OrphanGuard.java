package org.lockbench.run;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;

/**
 * Ends a fork whose runner was killed outright (R4). It is a profiler only because that is JMH's
 * way to run code in every fork, and public only so that JMH can construct it.
 */
public final class OrphanGuard implements InternalProfiler {
  private static final Duration INTERVAL = Duration.ofMillis(500);

  private final long runner;
  private boolean started;

  public OrphanGuard(String runnerPid) {
    runner = Long.parseLong(runnerPid);
  }

  @Override
  public String getDescription() {
    return "Ends the fork when its runner is gone";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
    // With -f 0 this is the runner. Otherwise watch even if it has died while the fork started.
    if (!started && ProcessHandle.current().pid() != runner) {
      Thread watcher = new Thread(this::watch, "lockbench-orphan-guard");
      watcher.setDaemon(true);
      watcher.start();
    }
    started = true;
  }

  /** Polls, since a thread blocked on a pipe from the runner would delay each exit by 300 ms. */
  private void watch() {
    while (descendsFromRunner()) {
      LockSupport.parkNanos(INTERVAL.toNanos());
    }
    Runtime.getRuntime().halt(1);
  }

  /** An orphan gets a new parent at once, while a dead runner looks alive until it is reaped. */
  private boolean descendsFromRunner() {
    Optional<ProcessHandle> ancestor = ProcessHandle.current().parent();
    while (ancestor.isPresent() && ancestor.get().pid() != runner) {
      ancestor = ancestor.get().parent();
    }
    return ancestor.isPresent();
  }

  @Override
  public Collection<? extends Result<?>> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    return List.of();
  }
}
