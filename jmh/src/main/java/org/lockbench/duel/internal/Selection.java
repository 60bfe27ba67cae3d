package org.lockbench.duel.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lockbench.duel.internal.Contender.Setting;
import org.lockbench.internal.UsageException;
import org.lockbench.results.Result;
import org.openjdk.jmh.annotations.Mode;

/**
 * The rows that the user asks for. An empty choice leaves it to each benchmark.
 *
 * @param by the parameter whose values are the rivals, or {@code benchmark}; null for the sides
 */
public record Selection(
    List<Pattern> patterns,
    List<Integer> threads,
    Map<String, List<String>> params,
    @Nullable String by,
    int cpus) {
  static final String BY_BENCHMARK = "benchmark";

  /** Results keep the name {@code variant} for the rivals. */
  private static final String OWN_VARIANT = "own." + Result.VARIANT;

  private static final String PACKAGE = "^.*\\.(?=[^.]*\\.)";
  private static final int MOST_ROWS = 10_000;

  /** Takes each side's benchmarks, and gives their rows side after side. */
  public List<Contender> contenders(Map<Side, List<Declared>> offered) {
    requireKnown(offered.values().stream().flatMap(List::stream).toList());
    Set<Contender> contenders = new LinkedHashSet<>();
    offered.forEach(
        (side, benchmarks) -> {
          for (Declared benchmark : benchmarks) {
            if (matches(benchmark)) {
              addRows(side, benchmark, contenders);
            }
          }
        });
    return List.copyOf(contenders);
  }

  private boolean matches(Declared benchmark) {
    return patterns.isEmpty()
        || patterns.stream().anyMatch(pattern -> pattern.matcher(benchmark.name()).find());
  }

  /** JMH would pass over a misspelt name in silence. */
  private void requireKnown(List<Declared> all) {
    for (Pattern pattern : patterns) {
      if (all.stream().noneMatch(benchmark -> pattern.matcher(benchmark.name()).find())) {
        throw new UsageException(
            "no benchmark matches '%s'; there are %s"
                .formatted(
                    pattern,
                    Draw.some(
                        all.stream().map(each -> each.name().replaceFirst(PACKAGE, "")).toList())));
      }
    }
    Set<String> known = new TreeSet<>();
    all.stream().filter(this::matches).forEach(each -> known.addAll(each.params().keySet()));
    List<String> named = new ArrayList<>(params.keySet());
    if (by != null && !by.equals(BY_BENCHMARK)) {
      named.add(by);
    }
    for (String name : named) {
      if (known.isEmpty()) {
        throw new UsageException("unknown parameter '" + name + "': these benchmarks have none");
      }
      if (!known.contains(name)) {
        throw UsageException.unknown("unknown parameter", name, known);
      }
    }
  }

  private void addRows(Side side, Declared benchmark, Set<Contender> rows) {
    for (Mode mode : benchmark.modes()) {
      for (int wanted : threads.isEmpty() ? List.of(benchmark.threads()) : threads) {
        // As in JMH, groups are whole.
        int size = benchmark.groupSize();
        int count = ((wanted < 0 ? cpus : wanted) + size - 1) / size * size;
        for (Map<String, String> values : combinations(benchmark)) {
          rows.add(contender(side, benchmark, mode, count, values));
          requireFew(rows.size());
        }
      }
    }
  }

  private List<Map<String, String>> combinations(Declared benchmark) {
    List<Map<String, String>> points = List.of(Map.of());
    for (String name : benchmark.params().keySet()) {
      List<String> values = params.getOrDefault(name, benchmark.params().get(name));
      if (values == null || values.isEmpty()) {
        throw new UsageException(
            "%s has no value for %s; give --param %s=VALUE"
                .formatted(benchmark.name(), name, name));
      }
      requireFew((long) points.size() * values.size());
      points =
          points.stream()
              .flatMap(point -> values.stream().map(value -> with(point, name, value)))
              .toList();
    }
    return points;
  }

  private static Map<String, String> with(Map<String, String> point, String name, String value) {
    Map<String, String> extended = new LinkedHashMap<>(point);
    extended.put(name, value);
    return extended;
  }

  private static void requireFew(long rows) {
    if (rows > MOST_ROWS) {
      throw new UsageException(
          "that makes more than " + MOST_ROWS + " rows; narrow them with a pattern or --param");
    }
  }

  private Contender contender(
      Side side, Declared benchmark, Mode mode, int count, Map<String, String> values) {
    String name = benchmark.name();
    String variant = side.name();
    Map<String, String> shared = new TreeMap<>(values);
    if (BY_BENCHMARK.equals(by)) {
      variant = name.substring(name.lastIndexOf('.') + 1);
      name = name.substring(0, name.lastIndexOf('.')) + ".methods";
    } else if (by != null) {
      variant = shared.containsKey(by) ? by + "=" + shared.remove(by) : "";
    }
    if (shared.containsKey(Result.VARIANT)) {
      shared.put(OWN_VARIANT, shared.remove(Result.VARIANT));
    }
    return new Contender(side, benchmark, values, new Setting(name, mode, count, shared), variant);
  }
}
