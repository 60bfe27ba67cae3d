package org.lockbench.duel.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.lockbench.results.internal.Json;

/** Makes a fork's row from the one that its JMH wrote, in which every turn is an iteration. */
final class GuestRows {
  private static final String RAW = "rawData";
  private static final String HISTOGRAM = "rawDataHistogram";

  /** They follow from the histograms, and could not be pooled. */
  private static final String PERCENTILE = "(.*\\W)?p[01]\\.\\d+";

  private GuestRows() {}

  static ObjectNode of(ObjectNode row, Showing fork, Pacing pacing, Effort effort) {
    Script script = fork.script();
    ObjectNode secondaries = row.withObjectProperty("secondaryMetrics");
    secondaries.properties().removeIf(metric -> metric.getKey().matches(PERCENTILE));
    row.put("warmupTime", inWords(script.warmup().time()));
    row.put("measurementTime", inWords(script.measurement().time()));
    pacing.addTo(row);
    if (!pacing.takesTurns()) {
      return row;
    }
    int turns = script.counted() / effort.iterations();
    row.put("measurementIterations", effort.iterations());
    row.put("measurementTime", inWords(pacing.turn().multipliedBy(turns)));
    row.set("primaryMetric", folded(row.path("primaryMetric"), fork, turns));
    // A figure that some turns lack cannot be matched with their lengths.
    secondaries
        .properties()
        .removeIf(
            metric -> metric.getValue().path(RAW).path(0).size() != script.measurement().count());
    secondaries
        .properties()
        .forEach(metric -> metric.setValue(folded(metric.getValue(), fork, turns)));
    return row;
  }

  /** Sums the counted turns up, so many at a time. */
  private static ObjectNode folded(JsonNode metric, Showing fork, int turns) {
    String unit = metric.path("scoreUnit").asText();
    String key = metric.has(HISTOGRAM) ? HISTOGRAM : RAW;
    List<JsonNode> all = metric.path(key).path(0).valueStream().toList();
    ObjectNode folded = Json.MAPPER.createObjectNode().put("scoreUnit", unit);
    ArrayNode iterations = folded.putArray(key).addArray();
    int lead = fork.script().lead();
    for (int first = lead; first < lead + fork.script().counted(); first += turns) {
      List<JsonNode> values = all.subList(first, first + turns);
      if (key.equals(HISTOGRAM)) {
        pool(values, iterations.addArray());
      } else {
        iterations.add(total(unit, values, fork.measurement().subList(first, first + turns)));
      }
    }
    return folded;
  }

  private static void pool(List<JsonNode> histograms, ArrayNode bins) {
    Map<Double, Long> counts = new TreeMap<>();
    for (JsonNode histogram : histograms) {
      histogram.forEach(
          bin -> counts.merge(bin.path(0).asDouble(), bin.path(1).asLong(), Long::sum));
    }
    counts.forEach((time, count) -> bins.addArray().add(time).add(count));
  }

  /**
   * All the work over all the time, as in one long iteration. A plain mean of the turns would count
   * a long stall as one slow turn among many. Counts of events just add up.
   */
  private static double total(String unit, List<JsonNode> scores, List<Lap> laps) {
    boolean rate = unit.startsWith("ops/");
    boolean time = unit.endsWith("/op");
    double sum = 0;
    double nanos = 0;
    for (int turn = 0; turn < scores.size(); turn++) {
      // A turn in which a counter stood still has an infinite time for each count.
      boolean infinite = scores.get(turn).asText().equals("+INF");
      double score = infinite ? Double.POSITIVE_INFINITY : scores.get(turn).asDouble(Double.NaN);
      double length = laps.get(turn).measuredNanos();
      if (!Double.isNaN(score)) {
        sum += rate ? length * score : time ? length / score : score;
        nanos += length;
      }
    }
    return rate ? sum / nanos : time ? nanos / sum : sum;
  }

  /** As JMH writes a time. */
  private static String inWords(Duration time) {
    if (time.isZero()) {
      return "single-shot";
    }
    if (time.toNanosPart() == 0) {
      return time.toSeconds() + " s";
    }
    return time.toNanos() % 1_000_000 == 0 ? time.toMillis() + " ms" : time.toNanos() + " ns";
  }
}
