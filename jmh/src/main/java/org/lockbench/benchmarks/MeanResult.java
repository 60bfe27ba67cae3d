package org.lockbench.benchmarks;

import java.util.Collection;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.Aggregator;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.ResultRole;
import org.openjdk.jmh.util.ListStatistics;
import org.openjdk.jmh.util.Statistics;

/**
 * A secondary result averaged over the iterations that have it. JMH's own would count the others as
 * zero, and so report groups of less than one backend.
 */
public final class MeanResult extends Result<MeanResult> {
  MeanResult(String label, double value, String unit) {
    this(label, of(value), unit);
  }

  private MeanResult(String label, Statistics values, String unit) {
    super(ResultRole.SECONDARY, label, values, unit, AggregationPolicy.AVG);
  }

  @Override
  protected Aggregator<MeanResult> getThreadAggregator() {
    return this::mean;
  }

  @Override
  protected Aggregator<MeanResult> getIterationAggregator() {
    return this::mean;
  }

  private MeanResult mean(Collection<MeanResult> results) {
    ListStatistics values = new ListStatistics();
    results.forEach(result -> values.addValue(result.getScore()));
    return new MeanResult(label, values, unit);
  }
}
