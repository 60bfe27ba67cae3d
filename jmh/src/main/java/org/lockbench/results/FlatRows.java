package org.lockbench.results;

import static org.lockbench.results.UnusableInputException.quote;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lockbench.results.internal.Pairs;
import org.lockbench.results.internal.Setup;

/** Builds results from CSV or text, where a secondary is a row of its own. */
final class FlatRows {
  /** The cells of a row that say what it is about. */
  record Key(
      String benchmark, Mode mode, int threads, Map<String, String> params, boolean predicted) {
    Key {
      params = Map.copyOf(params);
    }

    /** Maps of small numbers share few hash codes, which would make reading quadratic. */
    @Override
    public int hashCode() {
      return Objects.hash(benchmark, mode, threads, new TreeMap<>(params).toString());
    }

    Key named(String other) {
      return new Key(other, mode, threads, params, predicted);
    }
  }

  private record Primary(Key key, Metric metric, long samples, Map<String, Metric> secondaries) {}

  private final String file;
  private final boolean shortened;
  private final List<String> warnings;
  private final List<Primary> primaries = new ArrayList<>();
  private final Map<Key, Primary> latest = new HashMap<>();

  /** Secondaries above their row, as sorting a sheet can leave them. */
  private final Map<Key, Map<String, Metric>> waiting = new LinkedHashMap<>();

  FlatRows(String file, boolean shortened, List<String> warnings) {
    this.file = file;
    this.shortened = shortened;
    this.warnings = warnings;
  }

  void add(long line, Key key, Metric metric, long samples) {
    String name = key.benchmark();
    if (Secondaries.isSecondary(name)) {
      addSecondary(key, metric);
    } else if (Units.suits(metric.unit(), key.mode())) {
      Map<String, Metric> above = waiting.isEmpty() ? null : waiting.remove(key);
      Primary primary = new Primary(key, metric, samples, above == null ? new HashMap<>() : above);
      primaries.add(primary);
      latest.put(key, primary);
    } else {
      throw UnusableInputException.at(
          file,
          line,
          "%s is no unit of mode %s; is the row cut off?"
              .formatted(quote(metric.unit()), key.mode().label()));
    }
  }

  private void addSecondary(Key key, Metric metric) {
    String owner = Secondaries.owner(key.benchmark());
    String label = Secondaries.label(key.benchmark());
    Primary primary = latest.get(key.named(owner));
    Primary above = primary == null ? rowAbove(key) : null;
    if (above != null && (owner.isEmpty() || above.key().benchmark().endsWith("." + owner))) {
      primary = above;
    } else if (above != null && above.secondaries().containsKey(owner)) {
      // A member of a group, without the group's name.
      primary = above;
      label = owner + ":" + label;
    }
    (primary == null
            ? waiting.computeIfAbsent(key.named(owner), unused -> new HashMap<>())
            : primary.secondaries())
        .put(label, metric);
  }

  /** The last row, if it differs from this one in nothing but the name. */
  private @Nullable Primary rowAbove(Key key) {
    Primary last = primaries.isEmpty() ? null : primaries.get(primaries.size() - 1);
    return last != null && last.key().named(key.benchmark()).equals(key) ? last : null;
  }

  /** Takes the decimal mark of the file, for a parameter's value that reads in two ways. */
  List<Result> results(Function<String, Character> markOfFile) {
    if (!waiting.isEmpty()) {
      warnings.add(
          "%s: secondary rows without a row of their benchmark were left out, first those of %s"
              .formatted(file, quote(waiting.keySet().iterator().next().benchmark())));
    }
    // 1.000.000 shows what 1.000 means in its column, whatever the scores look like.
    Map<String, Character> marks = new HashMap<>();
    for (Primary primary : primaries) {
      primary
          .key()
          .params()
          .forEach(
              (name, value) -> {
                if (Decimals.isGroupedWhole(value)) {
                  Decimals.markShown(value).ifPresent(mark -> marks.put(name, mark));
                }
              });
    }
    Map<Setup, Setup> shared = new HashMap<>();
    List<Result> results = new ArrayList<>();
    for (Primary primary : primaries) {
      Set<String> grouped = new HashSet<>();
      primary
          .key()
          .params()
          .forEach(
              (name, value) -> {
                if (Decimals.isGroupedWhole(value)
                    && (!Decimals.isAmbiguous(value)
                        || Decimals.mark(value)
                            != (marks.containsKey(name)
                                ? marks.get(name)
                                : markOfFile.apply(value)))) {
                  grouped.add(name);
                }
              });
      Setup setup =
          new Setup("", Setup.Phase.UNKNOWN, Setup.Phase.UNKNOWN, 0, primary.samples(), grouped);
      results.add(result(primary, shared.computeIfAbsent(setup, Function.identity())));
    }
    return results;
  }

  private Result result(Primary primary, Setup setup) {
    Key key = primary.key();
    return new Result(
        key.benchmark(),
        shortened,
        key.mode(),
        key.threads(),
        key.params(),
        primary.metric(),
        primary.secondaries(),
        key.mode() == Mode.SAMPLE_TIME ? Secondaries.latencies(primary.secondaries()) : Map.of(),
        Jvm.UNKNOWN,
        false,
        key.predicted(),
        Pairs.NONE,
        setup);
  }
}
