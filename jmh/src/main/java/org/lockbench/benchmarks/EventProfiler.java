package org.lockbench.benchmarks;

import java.util.ArrayList;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import org.lockbench.workload.Trial;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;

/**
 * Adds the secondary results that explain a score: events, group size and fairness. List it before
 * other profilers, so that JMH stops it after them.
 */
public final class EventProfiler implements InternalProfiler {
  // JMH gives a profiler no way to reach the benchmark's state, and runs one trial at a time.
  private static final Queue<Runnable> DEFERRED = new ConcurrentLinkedQueue<>();
  private static volatile boolean inIteration;
  private static volatile @Nullable Trial watched;
  private static volatile EventCounts atStart = new EventCounts(0, Map.of());

  /** Counts from here on, so that prewarming adds no events. */
  static void watch(Trial trial) {
    watched = trial;
    atStart = EventCounts.of(trial);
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
    return "lockbench's events per operation, and fairness";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
    // Here, because JMH's other threads spin while one of them runs an iteration's set-up.
    JitWarmup.awaitIdleJit();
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
    if (benchmark.getMode() == Mode.Throughput || benchmark.getMode() == Mode.AverageTime) {
      results.add(new MeanResult("fairness", fairness(result), "min/max"));
    }
    return results;
  }

  /** The slowest thread's share against the fastest's, inside the measured window. */
  private static double fairness(IterationResult result) {
    DoubleSummaryStatistics scores = new DoubleSummaryStatistics();
    for (Result<?> thread : result.getRawPrimaryResults()) {
      scores.accept(thread.getScore());
    }
    return scores.getMin() / scores.getMax();
  }
}
