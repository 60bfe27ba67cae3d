package org.lockbench.profile;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import one.profiler.AsyncProfiler;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.TextResult;
import org.openjdk.jmh.runner.IterationType;

/**
 * Samples stacks in the fork, during measurement iterations only, and sends them to the runner as a
 * secondary result. It is public only so that JMH can construct it.
 */
public final class StackSampler implements InternalProfiler {
  static final String STACKS = "stacks";

  private static final String INTERVAL = "2ms";

  private final Clock clock;
  private int iterationsSampled;

  public StackSampler(String clock) {
    this.clock = Clock.valueOf(clock);
  }

  @Override
  public String getDescription() {
    return "Samples stacks with async-profiler";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
    // Loaded before the warm-up, so that it sees the methods being compiled.
    AsyncProfiler.getInstance();
    if (iteration.getType() != IterationType.MEASUREMENT) {
      return;
    }
    String action = iterationsSampled == 0 ? "start" : "resume";
    // Without nobatch, a thread that sleeps briefly and often is credited to its last sleep.
    execute(action + ",event=" + clock.label() + ",interval=" + INTERVAL + ",threads,nobatch");
  }

  @Override
  public Collection<? extends Result<?>> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    if (iteration.getType() != IterationType.MEASUREMENT) {
      return List.of();
    }
    AsyncProfiler.getInstance().stop();
    if (++iterationsSampled < iteration.getCount()) {
      return List.of();
    }
    return List.of(new TextResult(execute("collapsed,samples,threads,dot,norm"), STACKS));
  }

  private static String execute(String command) {
    try {
      return AsyncProfiler.getInstance().execute(command);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
