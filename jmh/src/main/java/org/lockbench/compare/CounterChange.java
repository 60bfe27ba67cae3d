package org.lockbench.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.jspecify.annotations.Nullable;
import org.lockbench.results.Metric;
import org.lockbench.results.Result;

/**
 * A count per operation, such as retries or allocated bytes, that differs between two rows.
 *
 * @param baselineIsMagnitude whether the file gave the baseline's count only as a power of ten
 */
public record CounterChange(
    String name,
    String unit,
    double baseline,
    double candidate,
    boolean baselineIsMagnitude,
    boolean candidateIsMagnitude) {
  private static final double LEAST_RATIO = 1.1;

  public CounterChange(String name, String unit, double baseline, double candidate) {
    this(name, unit, baseline, candidate, false, false);
  }

  private static CounterChange between(String name, Metric before, Metric after) {
    boolean roughBefore = before.magnitude() > 0;
    boolean roughAfter = after.magnitude() > 0;
    return new CounterChange(
        name.startsWith(Quantity.EVENTS) ? name.substring(Quantity.EVENTS.length()) : name,
        before.unit(),
        roughBefore ? before.magnitude() : before.median(),
        roughAfter ? after.magnitude() : after.median(),
        roughBefore,
        roughAfter);
  }

  String describe() {
    return "%s %s -> %s %s"
        .formatted(
            name,
            Numbers.scoreOrMagnitude(baseline, baselineIsMagnitude ? baseline : Double.NaN),
            Numbers.scoreOrMagnitude(candidate, candidateIsMagnitude ? candidate : Double.NaN),
            unit.equals("#/op") ? "per op" : unit);
  }

  /** The counters that moved, the largest move first. */
  static List<CounterChange> of(Pair pair, RankTest rankTest) {
    Result baseline = pair.baseline().result();
    Result candidate = pair.candidate().result();
    Map<String, Metric> all = new TreeMap<>(baseline.secondaries());
    all.putAll(candidate.secondaries());
    List<CounterChange> changes = new ArrayList<>();
    all.forEach(
        (name, metric) -> {
          // Churn repeats the allocation rate, pool by pool and with more noise.
          if (!metric.countsPerOperation() || name.startsWith("gc.churn.")) {
            return;
          }
          Metric before = counter(baseline, name, metric.unit());
          Metric after = counter(candidate, name, metric.unit());
          if (before == null || after == null) {
            return;
          }
          boolean bySet =
              pair.paired()
                  && SharedSets.coversEverySet(before, baseline)
                  && SharedSets.coversEverySet(after, candidate);
          if (bySet) {
            before = withForks(before, pair.shared().ofBaseline(before));
            after = withForks(after, pair.shared().ofCandidate(after));
          }
          if (!(bySet ? isPairedNoise(before, after) : isNoise(before, after, rankTest))) {
            changes.add(between(name, before, after));
          }
        });
    return changes.stream()
        .filter(change -> change.ratio() >= LEAST_RATIO)
        .sorted(Comparator.comparingDouble(CounterChange::ratio).reversed())
        .toList();
  }

  /** A profiler that ran leaves out what never happened; one that did not run tells nothing. */
  private static @Nullable Metric counter(Result row, String name, String unit) {
    Metric metric = row.secondaries().get(name);
    if (metric != null) {
      return metric.unit().equals(unit) ? metric : null;
    }
    String profiler = name.substring(0, name.indexOf('.') + 1);
    boolean ran =
        !profiler.isEmpty()
            && row.secondaries().keySet().stream().anyMatch(other -> other.startsWith(profiler));
    return ran ? new Metric(0, Double.NaN, unit, List.of()) : null;
  }

  private static Metric withForks(Metric counter, double[] forks) {
    return new Metric(
        counter.score(), counter.error(), counter.unit(), Arrays.stream(forks).boxed().toList());
  }

  /** The sign test, since counts are far from bell-shaped. Ties count against a difference. */
  private static boolean isPairedNoise(Metric baseline, Metric candidate) {
    int sets = baseline.forks().size();
    int rose = 0;
    int fell = 0;
    for (int set = 0; set < sets; set++) {
      double change = candidate.forks().get(set) - baseline.forks().get(set);
      rose += change > 0 ? 1 : 0;
      fell += change < 0 ? 1 : 0;
    }
    int exceptions = sets - Math.max(rose, fell);
    return exceptions > 0
        && 2 * BinomialDistribution.of(sets, 0.5).cumulativeProbability(exceptions) > Judge.ALPHA;
  }

  private static boolean isNoise(Metric baseline, Metric candidate, RankTest rankTest) {
    double[] before = baseline.finiteForks();
    double[] after = candidate.finiteForks();
    if (before.length < 2 || after.length < 2) {
      return false;
    }
    double threshold = Math.max(Judge.ALPHA, rankTest.smallestP(before.length, after.length));
    return rankTest.p(before, after) > threshold;
  }

  private double ratio() {
    double negligible = Quantity.negligible(unit);
    return Math.max(negligible, Math.max(baseline, candidate))
        / Math.max(negligible, Math.min(baseline, candidate));
  }
}
