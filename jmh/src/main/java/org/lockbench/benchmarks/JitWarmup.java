package org.lockbench.benchmarks;

import java.time.Duration;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntUnaryOperator;
import org.lockbench.benchmarks.internal.Jit;
import org.lockbench.benchmarks.internal.StrayThreads;

/**
 * Gets an operation compiled before JMH starts. With a thread on every CPU the JIT is starved, and
 * profiled code runs several times slower, since all threads write its counters. Timed warm-up
 * would need seconds to get past that, and longer for larger variants. So this runs short bursts,
 * and leaves the CPUs to the JIT in between.
 */
final class JitWarmup {
  /** Enough to take every contended path. */
  private static final int MAX_THREADS = 8;

  private static final Duration BURST = Duration.ofMillis(25);

  /** C2 takes a method after 15,000 calls at the latest. */
  private static final long ENOUGH_OPERATIONS = 30_000;

  private static final int QUIET_BURSTS = 2;
  private static final long QUIET_COMPILE_MILLIS = 2;

  private static final Duration LONGEST_WARMUP = Duration.ofSeconds(5);

  private JitWarmup() {}

  /** Calls {@code operation} with each of the first slots, on a thread for each. */
  static void run(IntUnaryOperator operation, int threads, StrayThreads strays)
      throws InterruptedException {
    int slots = Math.min(threads, MAX_THREADS);
    ExecutorService pool = Executors.newFixedThreadPool(slots, JitWarmup::daemon);
    try {
      long deadline = System.nanoTime() + LONGEST_WARMUP.toNanos();
      long operations = 0;
      for (int quiet = 0; quiet < QUIET_BURSTS && System.nanoTime() - deadline < 0; ) {
        long compiled = Jit.compileMillis();
        operations += burst(new ExecutorCompletionService<>(pool), operation, slots);
        Jit.awaitIdle(strays);
        boolean settled = Jit.compileMillis() - compiled <= QUIET_COMPILE_MILLIS;
        quiet = settled && operations >= ENOUGH_OPERATIONS ? quiet + 1 : 0;
      }
    } finally {
      pool.shutdownNow();
    }
  }

  private static long burst(CompletionService<Long> pool, IntUnaryOperator operation, int slots)
      throws InterruptedException {
    long end = System.nanoTime() + BURST.toNanos();
    for (int slot = 0; slot < slots; slot++) {
      int own = slot;
      var unused = pool.submit(() -> repeat(operation, own, end));
    }
    long operations = 0;
    try {
      // In order of finishing: a thread that threw may have left the others waiting for ever.
      for (int finished = 0; finished < slots; finished++) {
        operations += pool.take().get();
      }
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e);
    }
    return operations;
  }

  private static long repeat(IntUnaryOperator operation, int slot, long end) {
    long operations = 0;
    do {
      int unused = operation.applyAsInt(slot);
      operations++;
    } while (System.nanoTime() - end < 0);
    return operations;
  }

  private static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "jit-warmup");
    thread.setDaemon(true);
    return thread;
  }
}
