package org.lockbench.run;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.csv.CSVFormat;
import org.lockbench.results.internal.RowMarks;
import org.lockbench.results.internal.SheetCell;

/** JMH's CSV layout with only the primary results, rounded and sorted for plain {@code diff}. */
final class CsvRows {
  private static final MathContext DIGITS = new MathContext(5);
  static final Comparator<JsonNode> ORDER =
      Comparator.<JsonNode, String>comparing(row -> row.path("benchmark").asText())
          .thenComparing(row -> row.path("mode").asText())
          .thenComparingInt(row -> row.path("threads").asInt())
          .thenComparing(row -> row.path("params").toString());

  private CsvRows() {}

  static String render(List<JsonNode> rows) {
    Set<String> params = new TreeSet<>();
    rows.forEach(row -> row.path("params").fieldNames().forEachRemaining(params::add));
    List<String> header =
        new ArrayList<>(
            List.of(
                "Benchmark", "Mode", "Threads", "Samples", "Score", "Score Error (99.9%)", "Unit"));
    params.forEach(name -> header.add("Param: " + name));
    if (rows.stream().anyMatch(row -> RowMarks.of(row).predicted())) {
      header.add("Predicted");
    }
    StringBuilder text = new StringBuilder(line(header));
    rows.stream().sorted(ORDER).forEach(row -> text.append(line(cells(row, params))));
    return text.toString();
  }

  private static List<String> cells(JsonNode row, Set<String> params) {
    JsonNode metric = row.path("primaryMetric");
    List<String> cells = new ArrayList<>();
    cells.add(row.path("benchmark").asText());
    cells.add(row.path("mode").asText());
    cells.add(row.path("threads").asText());
    cells.add(Long.toString(samples(metric)));
    cells.add(rounded(metric.path("score")));
    cells.add(rounded(metric.path("scoreError")));
    cells.add(metric.path("scoreUnit").asText());
    params.forEach(name -> cells.add(parameter(row.path("params").path(name).asText())));
    if (RowMarks.of(row).predicted()) {
      cells.add("true");
    }
    return cells;
  }

  /** In a duel, the values are the user's. */
  private static String parameter(String value) {
    return value.matches("-?\\d+(\\.\\d+)?") ? value : SheetCell.of(value);
  }

  private static long samples(JsonNode metric) {
    long samples = metric.path("rawData").valueStream().mapToLong(JsonNode::size).sum();
    return samples
        + metric
            .path("rawDataHistogram")
            .valueStream()
            .flatMap(JsonNode::valueStream)
            .flatMap(JsonNode::valueStream)
            .mapToLong(bin -> bin.path(1).asLong())
            .sum();
  }

  private static String rounded(JsonNode number) {
    double value = number.asDouble(Double.NaN);
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value).round(DIGITS).stripTrailingZeros().toPlainString()
        : "NaN";
  }

  private static String line(List<String> cells) {
    return CSVFormat.DEFAULT.format(cells.toArray()) + "\n";
  }
}
