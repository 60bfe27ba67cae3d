package org.lockbench.benchmarks;

import java.util.ArrayList;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import org.lockbench.benchmarks.internal.Jit;
import org.lockbench.benchmarks.internal.StrayThreads;
import org.lockbench.workload.Trial;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;

/**
 * Adds the secondary results that explain a score: events, group size, fairness and CPU time, and
 * the true score where threads outnumber CPUs. List it before other profilers, so that JMH stops it
 * after them.
 */
public final class EventProfiler implements InternalProfiler {
  // JMH gives a profiler no way to reach the benchmark's state, and runs one trial at a time.
  private static final Queue<Runnable> DEFERRED = new ConcurrentLinkedQueue<>();
  private static volatile boolean inIteration;
  private static volatile @Nullable Trial watched;
  private static volatile EventCounts atStart = new EventCounts(0, Map.of());
  private static volatile CommonWindow.@Nullable Start windowStart;
  private static volatile @Nullable CommonWindow window;

  private @Nullable StrayThreads strays;

  /** Counts from here on, so that prewarming adds no events. */
  static void watch(Trial trial) {
    watched = trial;
    atStart = EventCounts.of(trial);
  }

  /** Call last in an iteration's set-up. */
  static void openWindow(Trial trial) {
    windowStart = new CommonWindow.Start(trial.backends());
  }

  /** Call first in an iteration's tear-down. */
  static void closeWindow() {
    CommonWindow.Start start = windowStart;
    window = start == null ? null : start.end();
  }

  /** Runs a check where other profilers will not charge its time and garbage to the operations. */
  static void runUnprofiled(Runnable check) {
    if (inIteration) {
      DEFERRED.add(check);
    } else {
      check.run();
    }
  }

  @Override
  public String getDescription() {
    return "lockbench's events and CPU time per operation, and fairness";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
    if (strays == null) {
      strays = StrayThreads.sinceNow();
    }
    // Here, because JMH's other threads spin while one of them runs an iteration's set-up.
    Jit.awaitIdle(strays);
    window = null;
    DEFERRED.clear();
    inIteration = true;
  }

  @Override
  public Collection<MeanResult> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    inIteration = false;
    Trial trial = watched;
    if (trial == null || result.getRawPrimaryResults().size() < benchmark.getThreads()) {
      // A thread threw. JMH reports that next, and a check of the wreckage would hide it.
      return List.of();
    }
    DEFERRED.forEach(Runnable::run);

    EventCounts now = EventCounts.of(trial);
    EventCounts counts = now.since(atStart);
    atStart = now;
    List<MeanResult> results = new ArrayList<>();
    counts
        .perOperation()
        .forEach((name, rate) -> results.add(new MeanResult("events." + name, rate, "#/op")));
    counts
        .meanGroupSize()
        .ifPresent(size -> results.add(new MeanResult("groupSize", size, "backends")));
    CommonWindow common = window;
    Mode mode = benchmark.getMode();
    if (common != null && (mode == Mode.Throughput || mode == Mode.AverageTime)) {
      results.addAll(
          rates(
              benchmark,
              result,
              common.counting(benchmark.getOpsPerInvocation(), iteration.getBatchSize())));
    }
    return results;
  }

  private static List<MeanResult> rates(
      BenchmarkParams benchmark, IterationResult result, CommonWindow common) {
    List<MeanResult> results = new ArrayList<>();
    boolean crowded = benchmark.getThreads() > Runtime.getRuntime().availableProcessors();
    if (crowded) {
      double score =
          benchmark.getMode() == Mode.Throughput
              ? common.throughput(benchmark.getTimeUnit())
              : common.averageTime(benchmark.getTimeUnit());
      results.add(new MeanResult("commonWindow", score, result.getScoreUnit()));
    }
    results.add(
        new MeanResult("fairness", crowded ? common.fairness() : fairness(result), "min/max"));
    common
        .cpuNanosPerOperation()
        .ifPresent(nanos -> results.add(new MeanResult("cpuTime", nanos, "ns/op")));
    return results;
  }

  /** The slowest thread's share against the fastest's, each inside its own measured window. */
  private static double fairness(IterationResult result) {
    DoubleSummaryStatistics scores = new DoubleSummaryStatistics();
    for (Result<?> thread : result.getRawPrimaryResults()) {
      scores.accept(thread.getScore());
    }
    return scores.getMin() / scores.getMax();
  }
}
