package org.lockbench.run;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.lockbench.compare.Numbers;
import org.lockbench.results.PlainText;
import org.lockbench.results.internal.RowMarks;
import org.lockbench.workload.Workloads;

/**
 * A variant's figures, one on each line. No line names the variant, so that plain {@code diff} on
 * two variants' files shows just the figures that differ.
 */
final class TextRows {
  private static final List<Map.Entry<String, String>> PERCENTILES =
      List.of(Map.entry("50.0", "p50"), Map.entry("99.0", "p99"), Map.entry("99.9", "p99.9"));

  private TextRows() {}

  static String render(List<JsonNode> rows) {
    StringBuilder text = new StringBuilder();
    for (JsonNode row : rows.stream().sorted(CsvRows.ORDER).toList()) {
      String label = label(row, rows) + (RowMarks.of(row).predicted() ? " predicted " : " ");
      JsonNode primary = row.path("primaryMetric");
      if (row.path("mode").asText().equals("sample")) {
        for (Map.Entry<String, String> rank : PERCENTILES) {
          JsonNode latency = primary.path("scorePercentiles").path(rank.getKey());
          text.append(line(label + rank.getValue(), latency, primary));
        }
      } else {
        text.append(line(label + "score", primary.path("score"), primary));
        row.path("secondaryMetrics")
            .forEachEntry(
                (name, metric) -> text.append(line(label + name, metric.path("score"), metric)));
      }
    }
    return text.toString();
  }

  /** The threads, and the parameters in which the file's rows differ. */
  static String label(JsonNode row, List<JsonNode> rows) {
    StringBuilder label = new StringBuilder("threads=").append(row.path("threads"));
    row.path("params")
        .forEachEntry(
            (name, value) -> {
              boolean swept =
                  rows.stream().anyMatch(other -> !other.path("params").path(name).equals(value));
              if (swept && !name.equals(Workloads.VARIANT)) {
                label.append(' ').append(name).append('=').append(value.asText());
              }
            });
    return label.toString();
  }

  private static String line(String name, JsonNode figure, JsonNode metric) {
    String value = Numbers.score(figure.asDouble(Double.NaN));
    return PlainText.of(name + ": " + value + " " + metric.path("scoreUnit").asText()) + "\n";
  }
}
