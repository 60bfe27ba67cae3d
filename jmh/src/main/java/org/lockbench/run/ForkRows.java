package org.lockbench.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.lockbench.results.internal.Json;
import org.lockbench.run.internal.Anonymous;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.util.ListStatistics;
import org.openjdk.jmh.util.MultisetStatistics;
import org.openjdk.jmh.util.Statistics;

/** Rows of JMH's JSON: one for each fork, and then the row that JMH would write for them all. */
final class ForkRows {
  private static final double CONFIDENCE = 0.999;
  private static final double[] PERCENTILES = {
    0, 50, 90, 95, 99, 99.9, 99.99, 99.999, 99.9999, 100
  };

  /** Sample mode repeats the primary's percentiles as secondary results, such as p0.99. */
  private static final String PERCENTILE_LABEL = "p[01]\\.\\d+";

  private static final String RAW = "rawData";
  private static final String HISTOGRAM = "rawDataHistogram";

  private ForkRows() {}

  static String render(ResultFormatType format, Collection<RunResult> results) {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    ResultFormatFactory.getInstance(format, new PrintStream(text, true, UTF_8)).writeOut(results);
    return text.toString(UTF_8);
  }

  /** The row of one fork, with nothing that names the user (R5). */
  static ObjectNode of(RunResult fork) {
    try {
      ObjectNode row =
          (ObjectNode) Json.MAPPER.readTree(render(ResultFormatType.JSON, List.of(fork))).path(0);
      row.put("jvm", "java");
      Anonymous.flags(fork.getParams().getJvmArgs()).forEach(row.putArray("jvmArgs")::add);
      return row;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A metric of one fork. {@link #merge} works out its score. */
  static ObjectNode metric(List<Double> iterations, String unit) {
    ObjectNode metric = Json.MAPPER.createObjectNode().put("scoreUnit", unit);
    iterations.forEach(metric.putArray(RAW).addArray()::add);
    return metric;
  }

  /** As {@link #metric}, from each iteration's count of calls by their nanoseconds. */
  static ObjectNode latencies(List<? extends Map<? extends Number, Long>> iterations) {
    ObjectNode metric = Json.MAPPER.createObjectNode().put("scoreUnit", "ns/op");
    ArrayNode histograms = metric.putArray(HISTOGRAM).addArray();
    for (Map<? extends Number, Long> iteration : iterations) {
      ArrayNode bins = histograms.addArray();
      iteration.forEach((nanos, count) -> bins.addArray().add(nanos.doubleValue()).add(count));
    }
    return metric;
  }

  static int forksIn(JsonNode row) {
    JsonNode primary = row.path("primaryMetric");
    return primary.path(RAW).size() + primary.path(HISTOGRAM).size();
  }

  /** Undoes {@link #merge}, for a run whose forks' own files are gone. */
  static List<JsonNode> split(JsonNode row) {
    List<JsonNode> forks = new ArrayList<>();
    for (int index = 0; index < forksIn(row); index++) {
      ObjectNode fork = Json.MAPPER.createObjectNode().setAll((ObjectNode) row);
      fork.set("primaryMetric", oneFork(row.path("primaryMetric"), index));
      ObjectNode secondaries = fork.putObject("secondaryMetrics");
      for (Map.Entry<String, JsonNode> metric : row.path("secondaryMetrics").properties()) {
        secondaries.set(metric.getKey(), oneFork(metric.getValue(), index));
      }
      SetMarks.keepOnly(fork, index);
      forks.add(fork);
    }
    return forks;
  }

  private static ObjectNode oneFork(JsonNode metric, int index) {
    String key = metric.has(HISTOGRAM) ? HISTOGRAM : RAW;
    ObjectNode one = Json.MAPPER.createObjectNode().put("scoreUnit", unit(List.of(metric)));
    JsonNode iterations = metric.path(key).path(index);
    one.putArray(key).add(iterations.isArray() ? iterations : one.arrayNode());
    return one;
  }

  /** Every secondary result of ours is an average, so each is pooled like the primary. */
  static ObjectNode merge(List<JsonNode> forks) {
    ObjectNode row = forks.get(0).deepCopy();
    row.put("forks", forks.size());
    List<JsonNode> primaries = forks.stream().map(fork -> fork.path("primaryMetric")).toList();
    String rawKey = primaries.get(0).has(HISTOGRAM) ? HISTOGRAM : RAW;
    ArrayNode raw = joined(primaries, rawKey);
    Statistics primary = rawKey.equals(RAW) ? ofIterations(raw) : ofHistograms(raw);
    row.set("primaryMetric", metric(primary, unit(primaries)).set(rawKey, raw));

    Set<String> labels = new TreeSet<>();
    forks.forEach(fork -> fork.path("secondaryMetrics").fieldNames().forEachRemaining(labels::add));
    ObjectNode secondaries = row.putObject("secondaryMetrics");
    for (String label : labels) {
      List<JsonNode> metrics =
          forks.stream().map(fork -> fork.path("secondaryMetrics").path(label)).toList();
      ArrayNode values = joined(metrics, RAW);
      Statistics statistics =
          label.matches(PERCENTILE_LABEL) ? percentile(primary, label) : ofIterations(values);
      secondaries.set(label, metric(statistics, unit(metrics)).set(RAW, values));
    }
    return row;
  }

  /** A fork without the metric keeps its place, as an empty array. */
  private static ArrayNode joined(List<JsonNode> metrics, String key) {
    ArrayNode raw = Json.MAPPER.createArrayNode();
    for (JsonNode metric : metrics) {
      JsonNode iterations = metric.path(key).path(0);
      raw.add(iterations.isArray() ? iterations : raw.arrayNode());
    }
    return raw;
  }

  private static String unit(List<JsonNode> metrics) {
    return metrics.stream()
        .filter(metric -> metric.has("scoreUnit"))
        .map(metric -> metric.path("scoreUnit").asText())
        .findFirst()
        .orElse("");
  }

  private static Statistics ofIterations(ArrayNode forks) {
    ListStatistics statistics = new ListStatistics();
    forks.forEach(fork -> fork.forEach(value -> statistics.addValue(value.asDouble(Double.NaN))));
    return statistics;
  }

  private static Statistics ofHistograms(ArrayNode forks) {
    MultisetStatistics statistics = new MultisetStatistics();
    for (JsonNode fork : forks) {
      for (JsonNode histogram : fork) {
        histogram.forEach(bin -> statistics.addValue(bin.path(0).asDouble(), bin.path(1).asLong()));
      }
    }
    return statistics;
  }

  private static Statistics percentile(Statistics primary, String label) {
    double rank = Double.parseDouble(label.substring(1)) * 100;
    return new ListStatistics(new double[] {primary.getPercentile(rank)});
  }

  private static ObjectNode metric(Statistics statistics, String unit) {
    ObjectNode metric = Json.MAPPER.createObjectNode();
    metric.put("score", statistics.getMean());
    metric.put("scoreError", statistics.getMeanErrorAt(CONFIDENCE));
    double[] interval = statistics.getConfidenceIntervalAt(CONFIDENCE);
    metric.putArray("scoreConfidence").add(interval[0]).add(interval[1]);
    ObjectNode percentiles = metric.putObject("scorePercentiles");
    for (double rank : PERCENTILES) {
      percentiles.put(Double.toString(rank), statistics.getPercentile(rank));
    }
    return metric.put("scoreUnit", unit);
  }
}
