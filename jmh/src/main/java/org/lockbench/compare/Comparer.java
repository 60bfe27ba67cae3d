package org.lockbench.compare;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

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
import org.lockbench.results.RunNotes;
import org.lockbench.results.UnusableInputException;

/**
 * Compares result sets. Each method throws {@link UnusableInputException} if no rows pair up.
 *
 * @param tolerance the share, such as 0.05, within which a candidate counts as the same
 */
public record Comparer(double tolerance) {
  public static final Comparer DEFAULT = new Comparer(0.05);

  public Comparer {
    if (!(tolerance >= 0 && tolerance < 1)) {
      throw new UsageException("tolerance must be from 0 to below 1: " + tolerance);
    }
  }

  /**
   * Compares each candidate with the baseline, like row with like row. Two files that each hold one
   * variant are paired although their variants differ.
   */
  public Comparison compare(ResultSet baseline, List<ResultSet> candidates) {
    Pairing pairing = new Pairing();
    List<Side> baselines = pairing.withoutDuplicates(sides(baseline, row -> baseline.name()));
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
          pairing.withoutDuplicates(sides(candidate, row -> rename ? variant : candidate.name())),
          candidate.name(),
          acrossVariants ? Result.VARIANT : null);
    }
    List<ResultSet> sources = new ArrayList<>(List.of(baseline));
    sources.addAll(candidates);
    return judge(pairing, sources);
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
    if (baseline.mode() != candidate.mode()
        || candidate.primary().in(baseline.primary().unit()).isEmpty()) {
      throw new UnusableInputException(
          candidate.describe() + " has another mode or unit than " + baseline.describe());
    }
    Pair pair = new Pair(side(source, baseline), side(source, candidate));
    return new Judge(tolerance).judge(pair, comparisons);
  }

  private static Side side(ResultSet source, Result row) {
    return new Side(row.params().getOrDefault(Result.VARIANT, source.name()), row, source);
  }

  /** As {@link #byParameter(List, String, String)}, within one file or folder. */
  public Comparison byParameter(ResultSet source, String parameter, @Nullable String baseline) {
    return byParameter(List.of(source), parameter, baseline);
  }

  /**
   * Compares the values of a parameter with one of them, in each benchmark class.
   *
   * @param baseline the value to compare with; by default the run's baseline, or else the first
   */
  public Comparison byParameter(
      List<ResultSet> sources, String parameter, @Nullable String baseline) {
    Pairing pairing = new Pairing();
    List<Side> all = new ArrayList<>();
    for (ResultSet source : sources) {
      for (Side side : sides(source, row -> row.params().getOrDefault(parameter, ""))) {
        if (side.result().params().containsKey(parameter)) {
          all.add(side);
        } else {
          pairing.leaveOut(side, "has no parameter " + parameter, false);
        }
      }
    }
    requireParameter(sources, all, parameter, baseline);
    for (List<Side> family : grouped(pairing.withoutDuplicates(all), Comparer::family).values()) {
      matchValues(pairing, family, parameter, baseline);
    }
    return judge(pairing, sources);
  }

  /** Rows of one family share a baseline. */
  private static List<Object> family(Side side) {
    Result row = side.result();
    return List.of(row.benchmarkClass(), row.predicted(), side.source().run().experiment(row));
  }

  private static void matchValues(
      Pairing pairing, List<Side> family, String parameter, @Nullable String wanted) {
    Map<String, List<Side>> byValue = grouped(family, Side::name);
    Side first = family.get(0);
    Set<String> preferred = new LinkedHashSet<>();
    if (wanted != null) {
      preferred.add(wanted);
    }
    RunNotes.Subject plan = first.source().run().subjects().get(first.result().benchmarkClass());
    if (plan != null && parameter.equals(Result.VARIANT)) {
      preferred.add(plan.baseline());
      preferred.addAll(plan.variants());
    }
    preferred.addAll(byValue.keySet());
    List<String> values = preferred.stream().filter(byValue::containsKey).toList();
    String baseline = values.get(0);
    if (values.size() == 1) {
      family.forEach(
          side ->
              pairing.leaveOut(side, "the only value of " + parameter, baseline.equals(wanted)));
    } else if (wanted != null && !wanted.equals(baseline)) {
      pairing
          .warnings()
          .add(
              "%s has no %s=%s, so its baseline is %s"
                  .formatted(first.result().benchmarkClass(), parameter, wanted, baseline));
    }
    for (String value : values.subList(1, values.size())) {
      pairing.match(
          byValue.getOrDefault(baseline, List.of()),
          parameter + "=" + baseline,
          byValue.getOrDefault(value, List.of()),
          parameter + "=" + value,
          parameter);
    }
  }

  private static void requireParameter(
      List<ResultSet> sources, List<Side> sides, String parameter, @Nullable String baseline) {
    String where = String.join(", ", sources.stream().map(ResultSet::name).toList());
    if (sides.isEmpty()) {
      Set<String> known = new TreeSet<>();
      sources.forEach(source -> source.rows().forEach(row -> known.addAll(row.params().keySet())));
      throw new UnusableInputException(
          where + ": no row has the parameter " + parameter + "; parameters: " + some(known));
    }
    Set<String> values = grouped(sides, Side::name).keySet();
    if (baseline != null && !values.contains(baseline)) {
      throw new UnusableInputException(
          where + ": no row has " + parameter + "=" + baseline + "; values: " + some(values));
    }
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
    Judge judge = new Judge(tolerance);
    List<Row> rows = new ArrayList<>();
    for (List<Pair> family :
        grouped(pairing.pairs(), pair -> pair.named().benchmarkClass()).values()) {
      List<Pair> ordered =
          grouped(family, pair -> pair.baseline().result().describe()).values().stream()
              .flatMap(List::stream)
              .toList();
      rows.addAll(judge.judge(ordered));
    }
    Set<String> warnings = new LinkedHashSet<>();
    sources.forEach(source -> warnings.addAll(source.warnings()));
    warnings.addAll(pairing.warnings());
    warnings.addAll(Doubts.about(rows));
    return new Comparison(
        List.copyOf(rows),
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
