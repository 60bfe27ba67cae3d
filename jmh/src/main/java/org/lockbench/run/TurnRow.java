package org.lockbench.run;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.lockbench.benchmarks.Forks;
import org.lockbench.benchmarks.internal.TurnTally;
import org.lockbench.results.internal.Json;
import org.lockbench.results.internal.RowMarks;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.util.SampleBuffer;

/** Collects the turns of one row in one fork, and writes them as JMH would write that fork. */
final class TurnRow {
  private final Series series;
  private final List<TurnTally> iterations = new ArrayList<>();
  private final List<SampleBuffer> latencies = new ArrayList<>();

  TurnRow(Series series) {
    this.series = series;
  }

  void beginIteration() {
    iterations.add(new TurnTally(series.threads()));
    latencies.add(new SampleBuffer());
  }

  void add(TurnTally turns) {
    iterations.get(iterations.size() - 1).addCounts(turns);
    turns.latencyNanos().forEach(latencies.get(latencies.size() - 1)::add);
  }

  /** On a very busy machine, a short iteration can pass with the fork off the CPU. */
  boolean iterationIsEmpty() {
    return series.mode() == Mode.SampleTime
        ? latencies.get(latencies.size() - 1).count() == 0
        : !(iterations.get(iterations.size() - 1).operationsPerMicro() > 0);
  }

  /** {@code jvm} is the row that JMH wrote for the whole fork. */
  ObjectNode toJson(ObjectNode jvm, Duration iteration, int cpus) {
    ObjectNode row = jvm.deepCopy();
    row.put("benchmark", Forks.benchmark(series.scenario().subject()));
    row.put("mode", series.mode().shortLabel()).put("threads", series.threads());
    row.put("measurementIterations", iterations.size());
    row.put("measurementTime", iteration.toMillis() + " ms");
    new TreeMap<>(series.params()).forEach(row.putObject("params")::put);
    row.set("primaryMetric", primary());
    row.set("secondaryMetrics", secondaries());
    if (series.threads() > cpus) {
      RowMarks.OVERSUBSCRIBED.addTo(row);
    }
    return row;
  }

  private ObjectNode primary() {
    return series.mode() == Mode.SampleTime
        ? ForkRows.latencies(latencies.stream().map(TurnRow::histogram).toList())
        : ForkRows.metric(
            iterations.stream().map(TurnTally::operationsPerMicro).toList(), "ops/us");
  }

  private static Map<Double, Long> histogram(SampleBuffer samples) {
    Map<Double, Long> bins = new TreeMap<>();
    samples
        .getStatistics(1)
        .getRawData()
        .forEachRemaining(bin -> bins.put(bin.getKey(), bin.getValue()));
    bins.values().removeIf(count -> count == 0);
    return bins;
  }

  private ObjectNode secondaries() {
    record Figure(String name, String unit) {}
    Map<Figure, List<Double>> figures = new LinkedHashMap<>();
    for (TurnTally iteration : iterations) {
      Map<Figure, Double> own = new LinkedHashMap<>();
      iteration
          .events()
          .perOperation()
          .forEach((name, rate) -> own.put(new Figure("events." + name, "#/op"), rate));
      iteration
          .events()
          .meanGroupSize()
          .ifPresent(size -> own.put(new Figure("groupSize", "backends"), size));
      if (series.mode() == Mode.Throughput) {
        own.put(new Figure("fairness", "min/max"), iteration.fairness());
        own.put(new Figure("cpuTime", "ns/op"), iteration.cpuNanosPerOperation());
      }
      own.forEach(
          (figure, value) ->
              figures.computeIfAbsent(figure, unused -> new ArrayList<>()).add(value));
    }
    ObjectNode secondaries = Json.MAPPER.createObjectNode();
    figures.forEach(
        (figure, values) -> secondaries.set(figure.name(), ForkRows.metric(values, figure.unit())));
    return secondaries;
  }
}
