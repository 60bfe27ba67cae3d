package org.lockbench.results;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.lockbench.results.internal.Limits;

/** The scores that a console log prints for one benchmark's iterations, fork by fork. */
final class LoggedForks {
  static final String PRIMARY = "";

  /** Iterations printed more coarsely than this share of their score would tie by rounding. */
  private static final double COARSEST_STEP = 0.005;

  private static final Pattern ZERO = Pattern.compile("[^\\s\\d]{1,6} 0 \\S++");

  private final List<Map<String, List<String>>> forks = new ArrayList<>();

  void startFork() {
    forks.add(new HashMap<>());
  }

  /** Takes what follows the colon of an iteration, or of a secondary below it. */
  void add(String metric, String printed) {
    forks
        .get(forks.size() - 1)
        .computeIfAbsent(metric, unused -> new ArrayList<>())
        .add(printed.strip());
  }

  int count() {
    return forks.size();
  }

  /** The table's metric with all its forks or none, since output can push a score off its line. */
  Metric addedTo(String metric, Metric table) {
    List<Double> means = forks.size() == 1 ? List.of(table.score()) : means(metric, table, '.');
    return new Metric(
        table.score(),
        table.error(),
        table.unit(),
        means.isEmpty() ? means(metric, table, ',') : means,
        table.magnitude());
  }

  /** The table's score must lie among the iterations, which also shows what a comma means. */
  private List<Double> means(String metric, Metric table, char mark) {
    List<Double> means = new ArrayList<>();
    DoubleSummaryStatistics all = new DoubleSummaryStatistics();
    for (Map<String, List<String>> fork : forks) {
      double[] scores =
          fork.getOrDefault(metric, List.of()).stream()
              .mapToDouble(printed -> score(printed, table.unit(), mark))
              .toArray();
      if (scores.length == 0 || scores.length != fork.getOrDefault(PRIMARY, List.of()).size()) {
        return List.of();
      }
      Arrays.stream(scores).forEach(all);
      means.add(Arrays.stream(scores).average().orElseThrow());
    }
    boolean agrees =
        table.score() >= all.getMin() * (1 - COARSEST_STEP)
            && table.score() <= all.getMax() * (1 + COARSEST_STEP);
    return agrees && means.size() <= Limits.FORKS && Double.isFinite(all.getSum())
        ? means
        : List.of();
  }

  private static double score(String printed, String unit, char mark) {
    if (!printed.endsWith(" " + unit)) {
      return Double.NaN;
    }
    if (ZERO.matcher(printed).matches()) {
      return 0;
    }
    String number = printed.split("\\s", 2)[0];
    double score = Decimals.parse(number, mark).orElse(Double.NaN);
    return Decimals.step(number, mark) <= COARSEST_STEP * score ? score : Double.NaN;
  }
}
