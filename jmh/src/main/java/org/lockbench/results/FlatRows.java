package org.lockbench.results;

import static org.lockbench.results.UnusableInputException.quote;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Builds results from CSV or text, where a secondary is a row named {@code benchmark:label}. */
final class FlatRows {
  /** The cells of a row that say what it is about. */
  record Key(
      String benchmark, Mode mode, int threads, Map<String, String> params, boolean predicted) {
    /** Maps of small numbers share few hash codes, which would make reading quadratic. */
    @Override
    public int hashCode() {
      return Objects.hash(benchmark, mode, threads, new TreeMap<>(params).toString());
    }
  }

  private record Primary(Key key, Metric metric) {}

  private final String file;
  private final boolean shortened;
  private final List<Primary> primaries = new ArrayList<>();
  private final Map<Key, Map<String, Metric>> secondaries = new HashMap<>();

  FlatRows(String file, boolean shortened) {
    this.file = file;
    this.shortened = shortened;
  }

  static boolean isSecondary(String name) {
    return name.contains(":");
  }

  void add(long line, Key key, Metric metric) {
    String name = key.benchmark();
    Mode mode = key.mode();
    if (isSecondary(name)) {
      String benchmark = name.substring(0, name.indexOf(':'));
      String method = benchmark.substring(benchmark.lastIndexOf('.') + 1);
      secondaries
          .computeIfAbsent(
              new Key(benchmark, mode, key.threads(), key.params(), key.predicted()),
              unused -> new HashMap<>())
          .put(Secondaries.currentName(name.substring(benchmark.length() + 1), method), metric);
    } else if (Units.suits(metric.unit(), mode)) {
      primaries.add(new Primary(key, metric));
    } else {
      throw UnusableInputException.at(
          file,
          line,
          "%s is no unit of mode %s; is the row cut off?"
              .formatted(quote(metric.unit()), mode.label()));
    }
  }

  List<Result> results() {
    return primaries.stream().map(this::result).toList();
  }

  private Result result(Primary primary) {
    Key key = primary.key();
    Map<String, Metric> own = secondaries.getOrDefault(key, Map.of());
    return new Result(
        key.benchmark(),
        shortened,
        key.mode(),
        key.threads(),
        key.params(),
        primary.metric(),
        own,
        key.mode() == Mode.SAMPLE_TIME ? Secondaries.latencies(own) : Map.of(),
        Jvm.UNKNOWN,
        false,
        key.predicted());
  }
}
