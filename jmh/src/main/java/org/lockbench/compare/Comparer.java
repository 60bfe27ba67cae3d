package org.lockbench.compare;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lockbench.internal.UsageException;
import org.lockbench.results.PlainText;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;
import org.lockbench.results.UnusableInputException;

/**
 * Compares result sets. Each method throws {@link UnusableInputException} if no rows pair up.
 *
 * @param tolerance the share, such as 0.05, within which a candidate counts as the same
 * @param metric the secondary metric to compare, such as {@code gc.alloc.rate.norm}; empty for each
 *     benchmark's own score
 */
public record Comparer(double tolerance, String metric) {
  public static final Comparer DEFAULT = new Comparer(0.05);

  public Comparer {
    if (!(tolerance >= 0 && tolerance < 1)) {
      throw new UsageException("tolerance must be from 0 to below 1: " + tolerance);
    }
  }

  public Comparer(double tolerance) {
    this(tolerance, "");
  }

  /**
   * Compares each candidate with the baseline, like row with like row. Two files that each hold one
   * variant are paired although their variants differ.
   */
  public Comparison compare(ResultSet baseline, List<ResultSet> candidates) {
    List<ResultSet> sources = new ArrayList<>(List.of(baseline));
    sources.addAll(candidates);
    Pairing pairing = new Pairing(quantity(sources));
    List<Side> baselines =
        pairing.withoutDuplicates(sides(baseline, row -> baseline.name()), side -> true);
    String baselineVariant = onlyVariant(baseline);
    List<String> variants = candidates.stream().map(Comparer::onlyVariant).toList();
    boolean variantsNameTheFiles =
        !variants.contains(baselineVariant) && Set.copyOf(variants).size() == variants.size();
    for (ResultSet candidate : candidates) {
      String variant = onlyVariant(candidate);
      boolean acrossVariants = !baselineVariant.isEmpty() && !variant.isEmpty();
      boolean rename = acrossVariants && variantsNameTheFiles;
      pairing.match(
          rename ? renamed(baselines, baselineVariant) : baselines,
          baseline.name(),
          pairing.withoutDuplicates(
              sides(candidate, row -> rename ? variant : candidate.name()), side -> false),
          candidate.name(),
          acrossVariants ? Axis.VARIANT : Axis.NONE);
    }
    return judge(pairing, sources);
  }

  private Quantity quantity(List<ResultSet> sources) {
    if (metric.isEmpty()) {
      return Quantity.SCORE;
    }
    Set<String> known = namesIn(sources, row -> row.secondaries().keySet());
    Quantity quantity = Quantity.typed(metric, known);
    if (!known.contains(quantity.name())) {
      throw new UnusableInputException(
          names(sources) + ": no row has the metric " + metric + "; metrics: " + some(known));
    }
    return quantity;
  }

  /**
   * Compares two rows of one source, whatever their names and parameters.
   *
   * @param comparisons how many comparisons, this one included, share one chance of a false verdict
   */
  public Row compare(ResultSet source, Result baseline, Result candidate, int comparisons) {
    if (comparisons < 1) {
      throw new UsageException("comparisons must be at least 1: " + comparisons);
    }
    Pair pair =
        Pair.of(side(source, baseline), side(source, candidate), quantity(List.of(source)))
            .filter(unused -> baseline.mode() == candidate.mode())
            .orElseThrow(
                () ->
                    new UnusableInputException(
                        candidate.describe()
                            + " has another mode or unit than "
                            + baseline.describe()));
    return new Judge(tolerance).judge(pair, comparisons);
  }

  private static Side side(ResultSet source, Result row) {
    return new Side(row.params().getOrDefault(Result.VARIANT, source.name()), row, source);
  }

  /** The source with each row's repeats as one row, wherever a comparison would pool them. */
  public static ResultSet pooled(ResultSet source) {
    return source.withRows(Pairing.pooled(sides(source, row -> source.name())));
  }

  /** As {@link #byParameter(List, String, String)}, within one file or folder. */
  public Comparison byParameter(ResultSet source, String parameter, @Nullable String baseline) {
    return byParameter(List.of(source), parameter, baseline);
  }

  /**
   * Compares the values of a parameter with one of them, in each benchmark class. Where no row has
   * such a parameter, {@code benchmark} compares methods and {@code threads} thread counts.
   *
   * @param baseline the value to compare with; by default the run's baseline, or else the first
   */
  public Comparison byParameter(
      List<ResultSet> sources, String parameter, @Nullable String baseline) {
    Pairing pairing = new Pairing(quantity(sources));
    Axis axis = Axis.named(parameter, sources);
    List<Side> all = new ArrayList<>();
    for (ResultSet source : sources) {
      for (Result row : source.rows()) {
        String value = axis.value(row);
        if (value != null) {
          all.add(new Side(value, row, source));
        } else {
          pairing.leaveOut(new Side("", row, source), "has no parameter " + parameter, false);
        }
      }
    }
    requireValues(sources, all, axis, baseline);
    List<Family> families =
        grouped(all, side -> Family.key(side, axis)).values().stream()
            .map(sides -> Family.of(sides, axis, baseline))
            .toList();
    Set<String> baselines =
        families.stream().filter(Family::hasRivals).map(Family::baseline).collect(toSet());
    for (Family family : families) {
      if (family.hasRivals()) {
        family.match(pairing, axis, baseline);
      } else {
        // The other families' baseline has lost its rival here. Lone methods never had one.
        boolean missing =
            axis.kind() == Axis.Kind.PARAMETER && baselines.contains(family.baseline());
        family
            .sides()
            .forEach(side -> pairing.leaveOut(side, "the only value of " + parameter, missing));
      }
    }
    return judge(pairing, sources);
  }

  private static void requireValues(
      List<ResultSet> sources, List<Side> sides, Axis axis, @Nullable String baseline) {
    String where = names(sources);
    if (sides.isEmpty() && axis.kind() == Axis.Kind.THREADS) {
      throw new UnusableInputException(
          where + ": a text table does not give the threads; use JSON, CSV or a whole log");
    }
    if (sides.isEmpty()) {
      throw new UnusableInputException(
          "%s: no row has the parameter %s; parameters: %s. Or compare by benchmark or threads"
              .formatted(where, axis.name(), some(namesIn(sources, row -> row.params().keySet()))));
    }
    Set<String> values = grouped(sides, Side::name).keySet();
    if (baseline != null && !values.contains(baseline)) {
      throw new UnusableInputException(
          where + ": no row has " + axis.name() + "=" + baseline + "; values: " + some(values));
    }
  }

  private static String names(List<ResultSet> sources) {
    return String.join(", ", sources.stream().map(ResultSet::name).toList());
  }

  private static Set<String> namesIn(List<ResultSet> sources, Function<Result, Set<String>> names) {
    Set<String> known = new TreeSet<>();
    sources.forEach(source -> source.rows().forEach(row -> known.addAll(names.apply(row))));
    return known;
  }

  private static String some(Set<String> names) {
    List<String> shown = names.stream().limit(20).toList();
    return names.isEmpty()
        ? "none"
        : String.join(", ", shown) + (shown.size() < names.size() ? ", ..." : "");
  }

  private Comparison judge(Pairing pairing, List<ResultSet> sources) {
    if (pairing.pairs().isEmpty()) {
      throw nothingToCompare(pairing.unmatched());
    }
    List<Pair> ordered = new ArrayList<>();
    for (List<Pair> ofClass :
        grouped(pairing.pairs(), pair -> pair.named().benchmarkClass()).values()) {
      grouped(ofClass, pair -> pair.baseline().result().describe())
          .values()
          .forEach(ordered::addAll);
    }
    List<Row> rows = new Judge(tolerance).judge(ordered);
    Set<String> warnings = new LinkedHashSet<>();
    sources.forEach(source -> warnings.addAll(source.warnings()));
    warnings.addAll(pairing.warnings());
    warnings.addAll(Doubts.about(rows));
    return new Comparison(
        rows,
        List.copyOf(pairing.unmatched()),
        warnings.stream().map(PlainText::of).toList(),
        tolerance);
  }

  private static UnusableInputException nothingToCompare(List<Unmatched> unmatched) {
    List<String> examples =
        grouped(unmatched, Unmatched::source).values().stream()
            .limit(2)
            .map(rows -> rows.get(0).describe())
            .toList();
    return new UnusableInputException(
        "no rows pair up, so there is nothing to compare: " + String.join("; ", examples));
  }

  /** The variant of a file that holds just one, or else nothing. */
  private static String onlyVariant(ResultSet source) {
    Set<String> variants =
        grouped(source.rows(), row -> row.params().getOrDefault(Result.VARIANT, "")).keySet();
    return !source.folder() && variants.size() == 1 ? variants.iterator().next() : "";
  }

  private static List<Side> sides(ResultSet source, Function<Result, String> name) {
    return source.rows().stream().map(row -> new Side(name.apply(row), row, source)).toList();
  }

  private static List<Side> renamed(List<Side> sides, String name) {
    return sides.stream().map(side -> new Side(name, side.result(), side.source())).toList();
  }

  private static <K, T> Map<K, List<T>> grouped(List<T> items, Function<T, K> key) {
    return items.stream().collect(groupingBy(key, LinkedHashMap::new, toList()));
  }
}
