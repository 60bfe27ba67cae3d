package org.lockbench.compare.internal;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.lockbench.compare.Comparer;
import org.lockbench.compare.Estimate;
import org.lockbench.compare.Row;
import org.lockbench.results.Mode;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;

/**
 * The variants of one benchmark in one setting, the fastest first.
 *
 * @param experiment empty, unless the run split the subject into experiments
 * @param entries at least two, the leader first
 */
public record Ranking(String experiment, List<Entry> entries) {
  /** Where a variant stands against the leader. */
  public enum Standing {
    LEADER,
    /** The whole range is within the tolerance of the leader. */
    TIED,
    BEHIND,
    /** It may be tied or behind. */
    UNDECIDED;

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * One variant.
   *
   * @param score in the leader's unit, and corrected for the machine's drift where rows are paired
   * @param row the comparison with the leader as baseline; null for the leader itself
   * @param latency the same variant and setting in sample mode, if it was measured
   */
  public record Entry(
      Result result, double score, Standing standing, @Nullable Row row, @Nullable Result latency) {
    public String variant() {
      return variantOf(result);
    }
  }

  private record Setting(
      String benchmark,
      String experiment,
      boolean predicted,
      int threads,
      Map<String, String> params) {}

  private record Scored(Result result, double score) {}

  public Ranking {
    entries = List.copyOf(entries);
  }

  public Result leader() {
    return entries.get(0).result();
  }

  /** One ranking for each setting with two or more variants. */
  public static List<Ranking> of(ResultSet results) {
    return of(results, Comparer.DEFAULT);
  }

  public static List<Ranking> of(ResultSet source, Comparer comparer) {
    ResultSet results = Comparer.pooled(source);
    // A setting is ranked in the first mode that it has, so by throughput where there is one.
    Map<Setting, List<Result>> fields = new LinkedHashMap<>();
    for (Mode mode : Mode.values()) {
      bySetting(results, mode).forEach(fields::putIfAbsent);
    }
    fields.values().removeIf(field -> field.size() < 2);
    Map<Setting, List<Result>> latencies = bySetting(results, Mode.SAMPLE_TIME);
    Map<String, Long> allPairs = new TreeMap<>();
    for (List<Result> field : fields.values()) {
      long size = field.size();
      allPairs.merge(field.get(0).benchmarkClass(), size * (size - 1) / 2, Long::sum);
    }
    List<Ranking> rankings = new ArrayList<>();
    fields.forEach(
        (setting, field) -> {
          int comparisons =
              comparisons(field, allPairs.getOrDefault(field.get(0).benchmarkClass(), 1L));
          List<Result> sampled = latencies.getOrDefault(setting, List.of());
          rankings.add(
              new Ranking(
                  setting.experiment(), entries(results, comparer, field, sampled, comparisons)));
        });
    return List.copyOf(rankings);
  }

  /** All rankings and their maps for a terminal, or nothing if there are none. */
  public static String text(ResultSet results) {
    List<Ranking> rankings = of(results);
    return RankingText.render(
        rankings, WinnerMap.of(results, rankings), Comparer.DEFAULT.tolerance());
  }

  /**
   * The leader is picked after the fact, so any two variants might have met. A run plans k - 1 rows
   * for k variants, and all pairs are k / 2 times as many.
   */
  private static int comparisons(List<Result> field, long pairsInSight) {
    long planned = field.stream().mapToInt(row -> row.pairs().tableRows()).max().orElse(1);
    return (int)
        Math.min(Integer.MAX_VALUE, Math.max(pairsInSight, (planned * field.size() + 1) / 2));
  }

  private static List<Entry> entries(
      ResultSet results,
      Comparer comparer,
      List<Result> field,
      List<Result> sampled,
      int comparisons) {
    List<Scored> order = order(results, comparer, field);
    Result leader = order.get(0).result();
    List<Entry> entries = new ArrayList<>();
    for (Scored scored : order) {
      Result result = scored.result();
      Row row = entries.isEmpty() ? null : comparer.compare(results, leader, result, comparisons);
      Result latency =
          sampled.stream()
              .filter(other -> variantOf(other).equals(variantOf(result)))
              .findFirst()
              .orElse(null);
      double score = scored.score() * unitFactor(field.get(0), leader);
      entries.add(new Entry(result, score, standing(row), row, latency));
    }
    return entries;
  }

  /**
   * Variants that stopped early met another machine than the rest, so their own scores cannot be
   * compared. Each is scored by its paired ratio to the variant that was measured longest.
   */
  private static List<Scored> order(ResultSet results, Comparer comparer, List<Result> field) {
    Result anchor =
        field.stream()
            .max(
                Comparator.comparing(Ranking::neverStalled)
                    .thenComparingInt(row -> row.pairs().sets().size()))
            .orElseThrow();
    double anchorScore = anchor.primary().median() * unitFactor(anchor, field.get(0));
    int sign = anchor.mode().higherIsBetter() ? 1 : -1;
    List<Scored> order = new ArrayList<>();
    for (Result result : field) {
      double score = result.primary().median() * unitFactor(result, field.get(0));
      if (!result.pairs().sets().isEmpty()) {
        Estimate estimate = comparer.compare(results, anchor, result, 1).estimate();
        if (estimate.basis() == Estimate.Basis.PAIRED) {
          score = anchorScore * Math.pow(estimate.speedup(), sign);
        }
      }
      order.add(new Scored(result, score));
    }
    order.sort(
        Comparator.comparingDouble(
            scored -> Double.isNaN(scored.score()) ? Double.MAX_VALUE : -sign * scored.score()));
    return order;
  }

  private static boolean neverStalled(Result row) {
    return row.primary().forks().stream().noneMatch(fork -> fork <= 0);
  }

  private static double unitFactor(Result from, Result to) {
    return RankingTable.convert(1, from.primary().unit(), to.primary().unit());
  }

  private static Standing standing(@Nullable Row row) {
    if (row == null) {
      return Standing.LEADER;
    }
    return switch (row.verdict()) {
      case SAME -> Standing.TIED;
      case WORSE -> Standing.BEHIND;
      // To beat the leader in a few shared sets, and trail it over all, settles nothing.
      case BETTER, UNDECIDED -> Standing.UNDECIDED;
    };
  }

  private static Map<Setting, List<Result>> bySetting(ResultSet results, Mode mode) {
    Map<Setting, List<Result>> fields =
        results.rows().stream()
            .filter(row -> row.mode() == mode && row.params().containsKey(Result.VARIANT))
            .collect(groupingBy(row -> setting(results, row), LinkedHashMap::new, toList()));
    fields.replaceAll((setting, field) -> comparable(field));
    return fields;
  }

  /** Leaves out a variant whose repeats could not be pooled, as a comparison does. */
  private static List<Result> comparable(List<Result> field) {
    return field.stream()
        .collect(groupingBy(Ranking::variantOf, LinkedHashMap::new, toList()))
        .values()
        .stream()
        .filter(copies -> copies.stream().map(Result::primary).distinct().count() == 1)
        .map(copies -> copies.get(0))
        .filter(row -> !Double.isNaN(unitFactor(row, field.get(0))))
        .toList();
  }

  private static Setting setting(ResultSet results, Result row) {
    Map<String, String> params = new TreeMap<>(row.params());
    params.remove(Result.VARIANT);
    return new Setting(
        row.benchmark(), results.run().experiment(row), row.predicted(), row.threads(), params);
  }

  static String variantOf(Result row) {
    return row.params().getOrDefault(Result.VARIANT, "");
  }
}
