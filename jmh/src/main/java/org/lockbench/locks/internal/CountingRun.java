package org.lockbench.locks.internal;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionService;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.lockbench.backend.Backend;
import org.lockbench.catalog.Catalog;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.workload.Trial;

/**
 * Runs one workload inside the {@link CountingLoader}, and checks it after every iteration. Its
 * components are the JDK's types, which both loaders share.
 *
 * @param operationsEach the least that a thread performs in an iteration, however long that takes
 * @param progress raised by each iteration
 */
public record CountingRun(
    String subject,
    Map<String, String> values,
    int threads,
    boolean waitsUnseen,
    int iterations,
    Duration iteration,
    int operationsEach,
    AtomicLong progress)
    implements Callable<LockCount.Totals> {

  /** Only the padding matters here, and not where the lines begin. */
  private static final int ARRAY_BASE_OFFSET = 16;

  @Override
  public LockCount.Totals call() throws InterruptedException, ExecutionException {
    // The plug-ins are on this loader's class path.
    Catalog catalog = Catalog.load(List.of());
    SharedMemory memory = SharedMemory.aligned(ARRAY_BASE_OFFSET);
    Trial trial = new Trial(catalog, catalog.subject(subject), values, threads, memory);
    LockPlaces.finish(memory);
    // The first iteration warms up the JIT and the pool.
    iterate(trial, newMeters());
    long earlier = trial.backends().sum(Backend::operations);
    List<Meter> meters = newMeters();
    long threadNanos = 0;
    for (int done = 0; done < iterations; done++) {
      threadNanos += iterate(trial, meters);
    }
    long operations = trial.backends().sum(Backend::operations) - earlier;
    return new LockCount.Totals(operations, threadNanos, Meter.sum(meters));
  }

  private List<Meter> newMeters() {
    return Stream.generate(() -> new Meter(threads > 1, waitsUnseen)).limit(threads).toList();
  }

  /** Returns the time that the threads ran for, together. */
  private long iterate(Trial trial, List<Meter> meters)
      throws InterruptedException, ExecutionException {
    trial.beginIteration();
    CountDownLatch start = new CountDownLatch(1);
    AtomicBoolean stop = new AtomicBoolean();
    List<Meter> spare = new ArrayList<>(meters);
    CompletionService<Long> backends =
        new ExecutorCompletionService<>(task -> new MeteredThread(task, spare.remove(0)).start());
    try {
      for (int each = 0; each < threads; each++) {
        int slot = each;
        var unused = backends.submit(() -> operate(trial, slot, start, stop));
      }
      start.countDown();
      Thread.sleep(iteration.toMillis());
    } finally {
      stop.set(true);
      start.countDown();
    }
    long threadNanos = 0;
    // In the order in which they end: a thread that throws may leave the others stuck.
    for (int ended = 0; ended < threads; ended++) {
      threadNanos += backends.take().get();
    }
    trial.check();
    progress.incrementAndGet();
    return threadNanos;
  }

  private long operate(Trial trial, int slot, CountDownLatch start, AtomicBoolean stop)
      throws InterruptedException {
    Meter meter = MeteredThread.currentMeter();
    start.await();
    long began = System.nanoTime();
    for (long done = 0; done < operationsEach || !stop.get(); done++) {
      meter.beginOperation();
      trial.operate(slot);
    }
    return System.nanoTime() - began;
  }
}
