package org.lockbench.workload;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;

/** Runs a workload briefly, to see how fast it draws xids. */
final class XidBurst {
  private static final int WARM_UP_MILLIS = 400;
  private static final int BURST_MILLIS = 300;
  private static final int PATIENCE_MILLIS = 2000;

  private XidBurst() {}

  /** Empty if a variant throws or hangs. A fork then reports that, as for any other iteration. */
  static Optional<XidSupply> measure(Trial trial, Duration iteration, int cpus) {
    int threads = trial.backends().count();
    try {
      burst(trial, 1, WARM_UP_MILLIS);
      XidSupply alone = burst(trial, 1, BURST_MILLIS);
      if (threads == 1 || alone.fasterBy(Math.min(threads, cpus)).lasts(iteration)) {
        return Optional.of(alone);
      }
      // Contention can make many threads slower than one, so only their own rate may refuse them.
      return Optional.of(burst(trial, threads, BURST_MILLIS));
    } catch (ExecutionException | TimeoutException e) {
      return Optional.empty();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }

  private static XidSupply burst(Trial trial, int threads, int millis)
      throws InterruptedException, ExecutionException, TimeoutException {
    trial.beginIteration();
    long xids = trial.xidsLeft().orElseThrow();
    CountDownLatch start = new CountDownLatch(1);
    AtomicBoolean stop = new AtomicBoolean();
    List<FutureTask<Integer>> backends = new ArrayList<>();
    long began;
    try {
      for (int slot = 0; slot < threads; slot++) {
        backends.add(startBackend(trial, slot, start, stop));
      }
      began = System.nanoTime();
      start.countDown();
      Thread.sleep(millis);
    } finally {
      stop.set(true);
      start.countDown();
    }
    long deadline = System.nanoTime() + MILLISECONDS.toNanos(PATIENCE_MILLIS);
    for (FutureTask<Integer> backend : backends) {
      backend.get(deadline - System.nanoTime(), NANOSECONDS);
    }
    double seconds = (System.nanoTime() - began) / 1e9;
    return new XidSupply(xids, (xids - trial.xidsLeft().orElseThrow()) / seconds);
  }

  private static FutureTask<Integer> startBackend(
      Trial trial, int slot, CountDownLatch start, AtomicBoolean stop) {
    FutureTask<Integer> task =
        new FutureTask<>(
            () -> {
              start.await();
              int sum = 0;
              while (!stop.get()) {
                sum += trial.operate(slot);
              }
              return sum;
            });
    Thread thread = new Thread(task, "xid-burst-" + slot);
    thread.setDaemon(true);
    thread.start();
    return task;
  }
}
