package org.lockbench.benchmarks;

import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import org.lockbench.backend.Backends;
import org.lockbench.benchmarks.internal.LiveThreads;

/**
 * All backends' work between two moments at which all were at rest. JMH instead adds up each
 * thread's rate over that thread's own window, and those need not overlap when threads queue for
 * CPUs.
 */
final class CommonWindow {
  private final long nanos;
  private final LongSummaryStatistics operations;
  private final OptionalLong cpuNanos;
  private final double opsPerCall;

  /** A window that has begun. */
  static final class Start {
    private final Backends backends;
    private final List<Thread> workers = workers();
    private final long[] operations;
    private final OptionalLong cpuNanos;
    private final long time;

    /** Call at rest, once all of JMH's threads exist. */
    Start(Backends backends) {
      this.backends = backends;
      operations = new long[backends.count()];
      Arrays.setAll(operations, slot -> backends.get(slot).operations());
      cpuNanos = LiveThreads.cpuNanos(workers);
      time = System.nanoTime();
    }

    /** Call at rest. */
    CommonWindow end() {
      long nanos = System.nanoTime() - time;
      OptionalLong cpuNow = LiveThreads.cpuNanos(workers);
      long[] done = new long[operations.length];
      Arrays.setAll(done, slot -> backends.get(slot).operations() - operations[slot]);
      return new CommonWindow(
          nanos,
          done,
          cpuNow.isPresent() && cpuNanos.isPresent()
              ? OptionalLong.of(cpuNow.getAsLong() - cpuNanos.getAsLong())
              : OptionalLong.empty());
    }

    /** An executor of the user's may name its threads as it likes, and the rest are idle. */
    private static List<Thread> workers() {
      List<Thread> all = LiveThreads.all();
      List<Thread> named = all.stream().filter(LiveThreads::isJmhWorker).toList();
      return named.isEmpty() ? all : named;
    }
  }

  CommonWindow(long nanos, long[] operationsByThread, OptionalLong cpuNanos) {
    this(nanos, Arrays.stream(operationsByThread).summaryStatistics(), cpuNanos, 1);
  }

  private CommonWindow(
      long nanos, LongSummaryStatistics operations, OptionalLong cpuNanos, double opsPerCall) {
    this.nanos = nanos;
    this.operations = operations;
    this.cpuNanos = cpuNanos;
    this.opsPerCall = opsPerCall;
  }

  /** With operations counted as JMH counts them under {@code -opi} and {@code -bs}. */
  CommonWindow counting(int opsPerInvocation, int batchSize) {
    return new CommonWindow(nanos, operations, cpuNanos, (double) opsPerInvocation / batchSize);
  }

  double throughput(TimeUnit unit) {
    return ops() * unit.toNanos(1) / nanos;
  }

  /** As in JMH, the time that one thread takes for an operation, waiting for a CPU included. */
  double averageTime(TimeUnit unit) {
    return operations.getCount() / throughput(unit);
  }

  /** The slowest thread's share against the fastest's. */
  double fairness() {
    return (double) operations.getMin() / operations.getMax();
  }

  OptionalDouble cpuNanosPerOperation() {
    return cpuNanos.isPresent()
        ? OptionalDouble.of(cpuNanos.getAsLong() / ops())
        : OptionalDouble.empty();
  }

  private double ops() {
    return operations.getSum() * opsPerCall;
  }
}
