package org.lockbench.results;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.lockbench.results.internal.Json;

/** Builds one row of a paired run as JSON, with made-up figures. Its sets are s0, s1 and so on. */
public final class PairedRows {
  private final ObjectNode row = Json.MAPPER.createObjectNode();

  private PairedRows() {}

  public static PairedRows variant(String variant, double... forks) {
    PairedRows built = new PairedRows();
    built.row.put("benchmark", "org.lockbench.benchmarks.PinBenchmark.operation");
    built.row.put("mode", "thrpt").put("threads", 1);
    built.row.set("primaryMetric", metric("ops/us", forks));
    return built.param(Result.VARIANT, variant).sets("s", 0).table(1, false);
  }

  /** A machine whose speed changes threefold between sets, with 0.5% of noise on top. */
  public static double[] drifting(double speed, int sets) {
    return IntStream.range(0, sets)
        .mapToDouble(set -> speed * (1 + set * 3 % 5 / 2.0) * (1 + Math.sin(set * speed) / 200))
        .toArray();
  }

  /** Names the sets with this prefix, counting from the first. */
  public PairedRows sets(String prefix, int first) {
    ArrayNode sets = row.withObjectProperty("pairing").putArray("sets");
    IntStream.range(0, row.at("/primaryMetric/rawData").size())
        .forEach(set -> sets.add(prefix + (first + set)));
    return this;
  }

  public PairedRows table(int rows, boolean sequential) {
    row.withObjectProperty("pairing").put("tableRows", rows).put("sequential", sequential);
    return this;
  }

  public PairedRows unpaired() {
    row.remove("pairing");
    return this;
  }

  public PairedRows param(String name, String value) {
    row.withObjectProperty("params").put(name, value);
    return this;
  }

  public PairedRows threads(int threads) {
    row.put("threads", threads);
    return this;
  }

  public PairedRows flags(String... flags) {
    row.set("jvmArgs", Json.MAPPER.valueToTree(flags));
    return this;
  }

  public PairedRows secondary(String name, String unit, double... forks) {
    row.withObjectProperty("secondaryMetrics").set(name, metric(unit, forks));
    return this;
  }

  /** Takes the forks for times. */
  public PairedRows sampled(double p50, double p99, double p999) {
    row.put("mode", "sample");
    ObjectNode primary = row.withObjectProperty("primaryMetric").put("scoreUnit", "ns/op");
    primary.putObject("scorePercentiles").put("50.0", p50).put("99.0", p99).put("99.9", p999);
    return this;
  }

  private static ObjectNode metric(String unit, double[] forks) {
    ObjectNode metric = Json.MAPPER.createObjectNode().put("scoreUnit", unit);
    metric.put("score", Arrays.stream(forks).average().orElseThrow());
    ArrayNode raw = metric.putArray("rawData");
    Arrays.stream(forks).forEach(fork -> raw.addArray().add(fork));
    return metric;
  }

  public static String json(List<PairedRows> rows) {
    return Json.MAPPER.valueToTree(rows.stream().map(built -> built.row).toList()).toString();
  }

  public static ResultSet results(PairedRows... rows) {
    return ResultSet.ofJson("run", json(List.of(rows)));
  }
}
