package org.lockbench.run;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import org.lockbench.benchmarks.Forks;
import org.lockbench.model.Machine;
import org.lockbench.model.Outcome;
import org.lockbench.model.internal.ScoreCard;
import org.lockbench.results.PlainText;
import org.lockbench.results.internal.Json;
import org.lockbench.results.internal.RowMarks;
import org.lockbench.results.internal.RowMarks.HotLine;
import org.lockbench.results.internal.Standing;
import org.lockbench.workload.Scenario;
import org.lockbench.workload.Workloads;
import org.openjdk.jmh.annotations.Mode;

/** The model's outcomes as rows of JMH's JSON, and the text that says why they came about. */
final class PredictedRows {
  private static final String PER_OPERATION = "#/op";
  private static final String TRUE_SHARING = "trueSharing";
  private static final String FALSE_SHARING = "falseSharing";
  private static final String TRANSFERS = "transfers";
  private static final int LINES_SHOWN = 3;

  /** Below this, a line would be shown with nothing but zeros. */
  private static final double LEAST_SHOWN = 0.005;

  private PredictedRows() {}

  /** The row of one seed, shaped like that of one fork. */
  static ObjectNode of(Scenario scenario, Mode mode, Machine machine, Outcome outcome) {
    ObjectNode row = Json.MAPPER.createObjectNode();
    row.put("benchmark", Forks.benchmark(scenario.subject())).put("mode", mode.shortLabel());
    row.put("threads", scenario.threads()).put("forks", 1);
    boolean oversubscribed = scenario.threads() > machine.cpus();
    List<HotLine> hotLines = outcome.hotLines().stream().map(PredictedRows::stored).toList();
    Standing standing = ScoreCard.SHIPPED.standing(scenario.subject().name(), scenario.variant());
    new RowMarks(true, machine.summary(), oversubscribed, hotLines, standing, null).addTo(row);
    new TreeMap<>(scenario.values()).forEach(row.putObject("params")::put);
    row.set(
        "primaryMetric",
        mode == Mode.SampleTime
            ? ForkRows.latencies(List.of(outcome.latencies()))
            : metric(outcome.operationsPerMicro(), "ops/us"));
    ObjectNode secondaries = row.putObject("secondaryMetrics");
    outcome
        .events()
        .forEach((name, rate) -> secondaries.set("events." + name, metric(rate, PER_OPERATION)));
    outcome.groupSize().ifPresent(size -> secondaries.set("groupSize", metric(size, "backends")));
    Outcome.Sharing transfers = outcome.transfers();
    secondaries.set(TRANSFERS, metric(transfers.total(), PER_OPERATION));
    secondaries.set(TRANSFERS + "." + TRUE_SHARING, metric(transfers.trueSharing(), PER_OPERATION));
    secondaries.set(
        TRANSFERS + "." + FALSE_SHARING, metric(transfers.falseSharing(), PER_OPERATION));
    return row;
  }

  private static HotLine stored(Outcome.HotLine line) {
    return new HotLine(
        line.name(), line.transfers().trueSharing(), line.transfers().falseSharing());
  }

  private static ObjectNode metric(double score, String unit) {
    return ForkRows.metric(List.of(score), unit);
  }

  /** Leaves out rows with one thread, in which no line moves. Empty if that is all of them. */
  static String explain(List<JsonNode> all) {
    List<JsonNode> rows =
        all.stream()
            .filter(row -> row.path("mode").asText().equals(Mode.Throughput.shortLabel()))
            .filter(row -> row.path("threads").asInt() > 1)
            .sorted(comparingInt(row -> row.path("threads").asInt()))
            .toList();
    if (rows.isEmpty()) {
      return "";
    }
    StringBuilder text = new StringBuilder();
    text.append(
        "Why: predicted line transfers per operation, and the first seed's hottest lines\n");
    text.append("      all     true    false  sharing\n");
    for (JsonNode row : rows) {
      JsonNode secondaries = row.path("secondaryMetrics");
      text.append(
          line(
              secondaries.path(TRANSFERS + "." + TRUE_SHARING).path("score").asDouble(),
              secondaries.path(TRANSFERS + "." + FALSE_SHARING).path("score").asDouble(),
              row.path("params").path(Workloads.VARIANT).asText()
                  + " "
                  + TextRows.label(row, rows)));
      requireNonNullElse(RowMarks.of(row).hotLines(), List.<HotLine>of()).stream()
          .limit(LINES_SHOWN)
          .filter(hot -> hot.trueSharing() + hot.falseSharing() >= LEAST_SHOWN)
          .forEach(
              hot -> text.append(line(hot.trueSharing(), hot.falseSharing(), "    " + hot.name())));
    }
    return text.toString();
  }

  private static String line(double real, double spurious, String label) {
    return String.format(
        Locale.ROOT, "%9.2f%9.2f%9.2f  %s\n", real + spurious, real, spurious, PlainText.of(label));
  }
}
