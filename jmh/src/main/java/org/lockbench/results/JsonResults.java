package org.lockbench.results;

import static org.lockbench.results.UnusableInputException.quote;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lockbench.results.internal.FileText;
import org.lockbench.results.internal.Json;
import org.lockbench.results.internal.JsonFaults;
import org.lockbench.results.internal.Limits;
import org.lockbench.results.internal.Pairs;
import org.lockbench.results.internal.RowMarks;
import org.lockbench.results.internal.Setup;
import org.lockbench.results.internal.Standing;

/** Reads JMH's JSON, holding the tree of one row at a time. */
final class JsonResults {
  /** Build tools start their lines with a bracket too: {@code [info]}, {@code [12:00:01]}. */
  private static final Pattern OPENING = Pattern.compile("\\s*+(?:\\{|\\[\\s*+(?:[\\[\\]{]|\\z))");

  private static final Map<String, String> LATENCIES =
      Map.of("50.0", "p50", "99.0", "p99", "99.9", "p99.9");

  /** A key that JMH's JSON has and other JSON does not. */
  static final String TELLTALE = "\"primaryMetric\"";

  private final String file;
  private final Map<Object, Object> seen = new HashMap<>();
  private long line = 1;

  private JsonResults(String file) {
    this.file = file;
  }

  static boolean recognises(String text) {
    return OPENING.matcher(text).lookingAt();
  }

  static List<Result> parse(String file, String text) {
    try {
      return parse(file, Json.MAPPER.createParser(ConsoleLines.withoutColour(text)));
    } catch (IOException e) {
      throw new UncheckedIOException("reading from a string", e);
    }
  }

  /** Reads a file without ever holding its text. */
  static List<Result> stream(Path file) {
    try {
      return parse(file.toString(), Json.MAPPER.createParser(Files.newInputStream(file)));
    } catch (IOException e) {
      throw FileText.unreadable(file, e);
    }
  }

  private static List<Result> parse(String file, JsonParser parser) throws IOException {
    try (parser) {
      return new JsonResults(file).rows(parser);
    } catch (JsonProcessingException e) {
      throw JsonFaults.ofSyntax(file, e, parser.currentLocation());
    }
  }

  /** Rows repeat their names, JVM and setup, which would otherwise take most of the heap. */
  @SuppressWarnings("unchecked") // Equal values are of one type.
  private <T> T shared(T value) {
    return (T) seen.computeIfAbsent(value, Function.identity());
  }

  /** Takes arrays in a row, as {@code cat} joins them, and bare rows, as {@code jq} prints them. */
  private List<Result> rows(JsonParser parser) throws IOException {
    List<Result> rows = new ArrayList<>();
    while (parser.nextToken() != null) {
      if (parser.currentToken() == JsonToken.START_ARRAY) {
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          rows.add(row(parser));
        }
      } else {
        rows.add(row(parser));
      }
    }
    return rows;
  }

  private Result row(JsonParser parser) throws IOException {
    line = parser.currentTokenLocation().getLineNr();
    JsonNode row = Json.MAPPER.readTree(parser);
    String benchmark = text(row, "benchmark");
    String label = text(row, "mode");
    Mode mode = Mode.labelled(label).orElseThrow(() -> bad("unknown mode " + quote(label)));
    JsonNode primaryNode = row.path("primaryMetric");
    if (!primaryNode.has("score")) {
      throw bad("not a JMH result: no 'primaryMetric' with a 'score'");
    }
    Metric primary = metric(primaryNode, text(primaryNode, "scoreUnit"));
    if (Units.contradicts(primary.unit(), mode)) {
      throw bad("mode " + mode.label() + " cannot have the unit " + quote(primary.unit()));
    }
    RowMarks marks = located(() -> RowMarks.of(row));
    return new Result(
        benchmark,
        false,
        mode,
        threads(row.path("threads")),
        params(row.path("params")),
        primary,
        secondaries(row, benchmark.substring(benchmark.lastIndexOf('.') + 1)),
        mode == Mode.SAMPLE_TIME ? latencies(primaryNode) : Map.of(),
        shared(
            new Jvm(
                row.path("jdkVersion").textValue(),
                row.path("vmName").textValue(),
                row.path("jvmArgs").isArray()
                    ? row.path("jvmArgs").valueStream().map(JsonNode::asText).toList()
                    : null)),
        marks.oversubscribed(),
        marks.predicted(),
        pairs(marks.pairing(), rawData(primaryNode)),
        shared(setup(row, marks)));
  }

  private static Setup setup(JsonNode row, RowMarks marks) {
    // With -f 0 the benchmark ran once, in JMH's own JVM.
    int forks = row.path("forks").asInt(-1);
    return new Setup(
        row.path("jmhVersion").asText(""),
        phase(row, "warmup"),
        phase(row, "measurement"),
        forks < 0 ? 0 : Math.max(1, forks),
        0,
        Set.of(),
        Objects.requireNonNullElse(marks.standing(), Standing.UNKNOWN));
  }

  private static Setup.Phase phase(JsonNode row, String name) {
    return new Setup.Phase(
        row.path(name + "Iterations").asInt(-1),
        row.path(name + "Time").asText(""),
        row.path(name + "BatchSize").asInt(0));
  }

  private Pairs pairs(RowMarks.@Nullable Pairing pairing, JsonNode forks) {
    return pairing == null || forks.isEmpty() ? Pairs.NONE : located(() -> pairing.pairs(forks));
  }

  /** Adds the file and the line to a complaint that has neither. */
  private <T> T located(Supplier<T> reading) {
    try {
      return reading.get();
    } catch (UnusableInputException e) {
      throw bad(String.valueOf(e.getMessage()));
    }
  }

  private int threads(JsonNode threads) {
    if (threads.isMissingNode() || threads.isNull()) {
      return Result.UNKNOWN_THREADS;
    }
    double count = number(threads);
    if (count < 1 || count != (int) count) {
      throw bad("'threads' is " + quote(threads.asText()) + ", not a count");
    }
    return (int) count;
  }

  private Map<String, String> params(JsonNode node) {
    if (!node.isObject() && !node.isMissingNode() && !node.isNull()) {
      throw bad("'params' is not an object");
    }
    Map<String, String> params = new HashMap<>();
    node.forEachEntry(
        (name, value) ->
            params.put(name, shared(value.isValueNode() ? value.asText() : value.toString())));
    return params;
  }

  private Map<String, Metric> secondaries(JsonNode row, String method) {
    Map<String, Metric> secondaries = new HashMap<>();
    row.path("secondaryMetrics")
        .forEachEntry(
            (name, metric) ->
                secondaries.put(
                    shared(Secondaries.currentName(name, method)),
                    metric(metric, shared(metric.path("scoreUnit").asText()))));
    return secondaries;
  }

  private Map<String, Double> latencies(JsonNode primary) {
    Map<String, Double> latencies = new HashMap<>();
    LATENCIES.forEach(
        (key, name) -> {
          double latency = number(primary.path("scorePercentiles").path(key));
          if (Double.isFinite(latency)) {
            latencies.put(name, latency);
          }
        });
    return latencies;
  }

  private static boolean isSampled(JsonNode metric) {
    return !metric.path("rawDataHistogram").isEmpty();
  }

  private JsonNode rawData(JsonNode metric) {
    JsonNode raw = metric.path(isSampled(metric) ? "rawDataHistogram" : "rawData");
    return raw.isObject() ? array(raw) : raw;
  }

  private Metric metric(JsonNode metric, String unit) {
    boolean sampled = isSampled(metric);
    JsonNode raw = rawData(metric);
    if (raw.size() > Limits.FORKS) {
      throw bad(raw.size() + " forks are more than the limit of " + Limits.FORKS);
    }
    List<Double> forks = new ArrayList<>();
    for (JsonNode fork : raw) {
      if (!array(fork).isEmpty()) {
        forks.add(sampled ? meanOfHistograms(fork) : mean(fork));
      }
    }
    return new Metric(number(metric.path("score")), number(metric.path("scoreError")), unit, forks);
  }

  private double mean(JsonNode iterations) {
    double sum = 0;
    for (JsonNode iteration : iterations) {
      sum += number(iteration);
    }
    return sum / iterations.size();
  }

  /** Weighs every sampled call of the fork alike, as JMH's score does for the whole row. */
  private double meanOfHistograms(JsonNode iterations) {
    double sum = 0;
    double calls = 0;
    for (JsonNode histogram : iterations) {
      for (JsonNode bucket : array(histogram)) {
        double count = number(array(bucket).path(1));
        sum += number(bucket.path(0)) * count;
        calls += count;
      }
    }
    return sum / calls;
  }

  private JsonNode array(JsonNode node) {
    if (!node.isArray()) {
      throw bad("raw data must be one array for each fork, but holds " + quote(node.toString()));
    }
    return node;
  }

  private double number(JsonNode node) {
    if (node.isNumber()) {
      return node.doubleValue();
    }
    if (node.isMissingNode() || node.isNull()) {
      return Double.NaN;
    }
    try {
      return Double.parseDouble(node.asText().replace("INF", "Infinity"));
    } catch (NumberFormatException e) {
      throw bad(quote(node.isTextual() ? node.asText() : node.toString()) + " is not a number");
    }
  }

  private String text(JsonNode object, String key) {
    String text = object.path(key).textValue();
    if (text == null || text.isBlank()) {
      throw bad("not a JMH result: no '" + key + "'");
    }
    return shared(text);
  }

  private UnusableInputException bad(String cause) {
    return UnusableInputException.at(file, line, cause);
  }
}
