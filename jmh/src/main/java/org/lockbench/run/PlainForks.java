package org.lockbench.run;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.lockbench.results.internal.RowMarks;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Unpaired measuring: JMH's ordinary forks, one after another. */
record PlainForks(Settings settings, Notices notices) implements Sampler {
  @Override
  public void take(List<Step> steps, Keeper keeper) {
    for (Step step : steps) {
      keeper.starting();
      keeper.keep(Map.of(step, measure(step.series())));
    }
  }

  private ObjectNode measure(Series series) {
    ObjectNode row = ForkRows.of(Fork.measure(series.scenario(), options(series), notices::warn));
    series.params().forEach(row.withObjectProperty("params")::put);
    if (series.threads() > Pace.cpus()) {
      RowMarks.OVERSUBSCRIBED.addTo(row);
      scoreByCommonWindow(row);
    }
    return row;
  }

  /** JMH adds up each thread's rate over its own window, and in a crowd those do not overlap. */
  private static void scoreByCommonWindow(ObjectNode row) {
    ObjectNode secondaries = row.withObjectProperty("secondaryMetrics");
    if (secondaries.has("commonWindow")) {
      secondaries.set("jmhScore", row.replace("primaryMetric", secondaries.remove("commonWindow")));
    }
  }

  private ChainedOptionsBuilder options(Series series) {
    Mode mode = series.mode();
    ChainedOptionsBuilder options =
        ForkFlags.options(series.launcher())
            .mode(mode)
            .warmupIterations(settings.warmupIterations())
            .warmupTime(TimeValue.milliseconds(settings.warmupIteration().toMillis()))
            .measurementIterations(settings.measurementIterations())
            .measurementTime(TimeValue.milliseconds(settings.iteration().toMillis()));
    return mode == Mode.SampleTime ? options.timeUnit(TimeUnit.NANOSECONDS) : options;
  }
}
