package org.lockbench.report;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lockbench.compare.Comparer;
import org.lockbench.compare.Comparison;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;
import org.lockbench.results.UnusableInputException;

/**
 * What a report is about.
 *
 * @param parameter the one whose values are rivals, each with a colour of its own
 * @param comparison null if no rows pair up
 * @param comparesVariants whether the comparison is of variants, not of sources or other values
 */
record Study(
    List<ResultSet> sources,
    String parameter,
    @Nullable Comparison comparison,
    boolean comparesVariants) {
  static Study of(List<ResultSet> sources, @Nullable String parameter, @Nullable String baseline) {
    Comparer comparer = Comparer.DEFAULT;
    List<ResultSet> drawn = sources.stream().map(Comparer::pooled).toList();
    if (parameter != null) {
      return new Study(
          drawn,
          parameter,
          comparer.byParameter(sources, parameter, baseline),
          parameter.equals(Result.VARIANT));
    }
    // Several sources are either runs of the same things or parts of one run.
    Comparison ofSources =
        attempt(() -> comparer.compare(sources.get(0), sources.subList(1, sources.size())));
    Comparison ofVariants = attempt(() -> comparer.byParameter(sources, Result.VARIANT, null));
    boolean variants = size(ofVariants) > size(ofSources);
    return new Study(drawn, Result.VARIANT, variants ? ofVariants : ofSources, variants);
  }

  private static @Nullable Comparison attempt(Supplier<Comparison> comparing) {
    try {
      return comparing.get();
    } catch (UnusableInputException nothingPairsUp) {
      return null;
    }
  }

  /** A prediction beside a measurement gets no verdict, so it does not count. */
  private static long size(@Nullable Comparison comparison) {
    return comparison == null
        ? -1
        : comparison.rows().stream()
            .filter(row -> row.baseline().predicted() == row.candidate().predicted())
            .count();
  }

  /** Whose colour a row takes: its variant's, or else its file's. */
  String rival(Result row, String sourceName) {
    return Objects.requireNonNullElse(row.params().get(parameter), sourceName);
  }
}
