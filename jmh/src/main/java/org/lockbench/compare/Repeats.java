package org.lockbench.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.lockbench.results.Metric;
import org.lockbench.results.Result;
import org.lockbench.results.internal.Limits;
import org.lockbench.results.internal.Pairs;

/** Several measurements of one row, whose forks are pooled if nothing says that they differ. */
final class Repeats {
  private final List<Side> sides;

  /** Copies with the very same scores are one measurement. */
  Repeats(List<Side> copies) {
    Map<Metric, Side> distinct = new LinkedHashMap<>();
    copies.forEach(copy -> distinct.putIfAbsent(copy.result().primary(), copy));
    sides = List.copyOf(distinct.values());
  }

  int measurements() {
    return sides.size();
  }

  /** Why they cannot be pooled, if they cannot. */
  Optional<String> obstacle() {
    if (sides.size() == 1) {
      return Optional.empty();
    }
    if (rows().stream().anyMatch(Result::predicted)) {
      return Optional.of("as predictions");
    }
    if (rows().stream().anyMatch(row -> row.primary().forks().isEmpty())) {
      return Optional.of("without scores of forks to pool");
    }
    if (rows().stream().anyMatch(row -> row.threads() == Result.UNKNOWN_THREADS)) {
      return Optional.of("perhaps from different thread counts");
    }
    if (rows().stream().mapToLong(row -> row.primary().forks().size()).sum() > Limits.FORKS) {
      return Optional.of("with more than the limit of " + Limits.FORKS + " forks in all");
    }
    if (inOneUnit(Result::primary).size() < sides.size()) {
      return Optional.of("in different units");
    }
    if (sets().stream().distinct().count() < sets().size()) {
      return Optional.of("partly from the same forks");
    }
    return sides.stream()
        .flatMap(side -> Conditions.between(sides.get(0), side).stream())
        .findFirst()
        .map(difference -> "with different " + difference.what());
  }

  /** Takes repeats without an {@link #obstacle}. */
  Side pooled() {
    Side first = sides.get(0);
    if (sides.size() == 1) {
      return first;
    }
    Map<String, Metric> secondaries = new HashMap<>();
    for (String name : first.result().secondaries().keySet()) {
      if (rows().stream().allMatch(row -> row.secondaries().containsKey(name))) {
        secondaries.put(
            name, pool(inOneUnit(row -> Objects.requireNonNull(row.secondaries().get(name)))));
      }
    }
    Metric primary = pool(inOneUnit(Result::primary));
    Result row = first.result();
    Result pooled =
        new Result(
            row.benchmark(),
            row.shortened(),
            row.mode(),
            row.threads(),
            row.params(),
            primary,
            secondaries,
            latencies(),
            row.jvm(),
            row.oversubscribed(),
            row.predicted(),
            pairs(primary),
            row.setup());
    return new Side(first.name(), pooled, first.source());
  }

  private List<Result> rows() {
    return sides.stream().map(Side::result).toList();
  }

  private List<String> sets() {
    return rows().stream().flatMap(row -> row.pairs().sets().stream()).toList();
  }

  private Pairs pairs(Metric pooled) {
    List<Pairs> all = rows().stream().map(Result::pairs).toList();
    return sets().size() < pooled.forks().size()
        ? Pairs.NONE
        : new Pairs(
            sets(),
            all.stream().mapToInt(Pairs::tableRows).max().orElse(1),
            all.stream().anyMatch(Pairs::sequential));
  }

  /** Percentiles cannot be pooled, so each is the mean of the repeats'. */
  private Map<String, Double> latencies() {
    Map<String, Double> means = new HashMap<>();
    for (String name : rows().get(0).latencies().keySet()) {
      Function<Result, Metric> latency =
          row ->
              new Metric(
                  row.latencies().getOrDefault(name, Double.NaN),
                  Double.NaN,
                  row.primary().unit(),
                  row.primary().forks());
      means.put(name, pool(inOneUnit(latency)).score());
    }
    means.values().removeIf(mean -> mean.isNaN());
    return means;
  }

  private List<Metric> inOneUnit(Function<Result, Metric> figure) {
    String unit = figure.apply(sides.get(0).result()).unit();
    return rows().stream().flatMap(row -> figure.apply(row).in(unit).stream()).toList();
  }

  /** The error bar spans those of all repeats. */
  private static Metric pool(List<Metric> repeats) {
    List<Double> forks = new ArrayList<>();
    double sum = 0;
    int weights = 0;
    for (Metric repeat : repeats) {
      int weight = Math.max(1, repeat.forks().size());
      forks.addAll(repeat.forks());
      sum += weight * repeat.score();
      weights += weight;
    }
    double score = sum / weights;
    double error = 0;
    for (Metric repeat : repeats) {
      error = Math.max(error, Math.abs(repeat.score() - score) + repeat.error());
    }
    Metric first = repeats.get(0);
    return new Metric(score, error, first.unit(), forks, first.magnitude());
  }
}
