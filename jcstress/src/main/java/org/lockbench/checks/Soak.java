package org.lockbench.checks;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import org.lockbench.backend.Backend;
import org.lockbench.catalog.Subject;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.workload.Scenario;
import org.lockbench.workload.Trial;
import org.lockbench.workload.Workloads;

/** Runs a benchmark's workload on real threads, and checks it after every iteration. */
final class Soak {
  private static final int ITERATIONS = 2;
  private static final int OPERATIONS_PER_CLOCK_READ = 16;

  private Soak() {}

  static Result run(Job job, int threads, Map<String, String> parameters)
      throws InterruptedException {
    Subject<?> subject = UnderTest.CATALOG.subject(job.subject());
    Map<String, String> values = new HashMap<>(parameters);
    values.put(Workloads.VARIANT, UnderTest.variant(subject).name());
    job.partners()
        .keySet()
        .forEach(
            other -> values.put(other, UnderTest.variant(UnderTest.CATALOG.subject(other)).name()));
    Scenario scenario = Scenario.of(UnderTest.CATALOG, subject, values, threads);
    Optional<String> skipReason = scenario.skipReason(Runtime.getRuntime().availableProcessors());
    if (skipReason.isPresent()) {
      return Result.skipped(skipReason.get());
    }
    Trial trial = scenario.start(SharedMemory.compact());
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      for (int iteration = 0; iteration < ITERATIONS; iteration++) {
        trial.beginIteration();
        iterate(trial, pool, job.effort().soakMillis());
        trial.check();
      }
    } catch (ExecutionException e) {
      return Result.thrown(e.getCause() == null ? e : e.getCause());
    } finally {
      pool.shutdown();
    }
    return Result.passed(trial.backends().sum(Backend::operations));
  }

  private static void iterate(Trial trial, ExecutorService pool, int millis)
      throws InterruptedException, ExecutionException {
    int threads = trial.backends().count();
    Phaser start = new Phaser(threads);
    CompletionService<Integer> finished = new ExecutorCompletionService<>(pool);
    for (int thread = 0; thread < threads; thread++) {
      int slot = thread;
      var unused =
          finished.submit(
              () -> {
                start.arriveAndAwaitAdvance();
                return operate(trial, slot, millis);
              });
    }
    // In order of completion, because a thread that throws may strand the others.
    for (int thread = 0; thread < threads; thread++) {
      finished.take().get();
    }
  }

  private static int operate(Trial trial, int slot, int millis) {
    long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
    int sum = 0;
    do {
      for (int operation = 0; operation < OPERATIONS_PER_CLOCK_READ; operation++) {
        sum += trial.operate(slot);
      }
    } while (System.nanoTime() - deadline < 0);
    return sum;
  }
}
