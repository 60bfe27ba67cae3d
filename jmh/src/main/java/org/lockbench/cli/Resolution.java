package org.lockbench.cli;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.statistics.descriptive.StandardDeviation;
import org.lockbench.compare.Comparer;
import org.lockbench.compare.Comparison;
import org.lockbench.compare.Numbers;
import org.lockbench.compare.Row;
import org.lockbench.compare.Table;
import org.lockbench.compare.Verdict;
import org.lockbench.compare.internal.Terminal;
import org.lockbench.results.Metric;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;

/** What rows of identical code say about the differences that a machine can show. */
final class Resolution {
  private static final Comparer WITHOUT_TOLERANCE = new Comparer(0);
  private static final String LEGEND =
      "Noise is the standard deviation of one pair's ratio. A row resolves the smallest gain that,"
          + " with this noise and this many forks, would have been told from none. Four times the"
          + " forks about halve it.";

  private Resolution() {}

  static String text(Comparison comparison, ResultSet results) {
    Columns columns =
        new Columns()
            .add("subject", "case", "forks", "ratio", "range", "verdict", "noise", "resolves");
    for (Table table : comparison.tables()) {
      for (Row row : table.rows()) {
        columns.add(
            table.className().replaceFirst("Benchmark$", "").toLowerCase(Locale.ROOT),
            table.rows().size() == 1 ? "threads=" + row.threads() : table.label(row),
            Integer.toString(row.candidate().primary().forks().size()),
            Numbers.speedup(row.estimate().speedup()),
            Numbers.interval(row.estimate()),
            row.verdictText(),
            percent(
                StandardDeviation.of(row.pairs().stream().mapToDouble(Math::log).toArray())
                    .getAsDouble()),
            percent(smallestGain(row, table, results)));
      }
    }
    return "Each variant against itself\n"
        + columns.render()
        + "\n"
        + conclusion(comparison, results)
        + Terminal.wrap("", "", LEGEND);
  }

  private static String conclusion(Comparison comparison, ResultSet results) {
    record Resolved(int threads, double gain) {}
    StringBuilder text = new StringBuilder();
    comparison.tables().stream()
        .flatMap(
            table ->
                table.rows().stream()
                    .map(row -> new Resolved(row.threads(), smallestGain(row, table, results))))
        .filter(each -> !Double.isNaN(each.gain()))
        .sorted(comparingDouble(Resolved::gain))
        .collect(groupingBy(Resolved::threads, TreeMap::new, toList()))
        .forEach(
            (threads, own) ->
                text.append(
                    "On %s %s this machine resolves about %s%s.\n"
                        .formatted(
                            threads,
                            threads == 1 ? "thread" : "threads",
                            percent(own.get(own.size() / 2).gain()),
                            own.size() == 1
                                ? ""
                                : ", and at worst " + percent(own.get(own.size() - 1).gain()))));
    if (text.isEmpty()) {
      text.append("These forks are too few to say what this machine resolves.\n");
    }
    long wrong = comparison.tables().stream().filter(Resolution::hasFalseVerdict).count();
    return text
        + "Tables with a false verdict: %s of %s.\n".formatted(wrong, comparison.tables().size());
  }

  private static boolean hasFalseVerdict(Table table) {
    return table.rows().stream()
        .map(Row::verdict)
        .anyMatch(List.of(Verdict.BETTER, Verdict.WORSE)::contains);
  }

  /** Plants ever larger gains in the measured forks, and asks the real test. NaN if none shows. */
  static double smallestGain(Row row, Table table, ResultSet results) {
    return IntStream.range(0, 140)
        .mapToDouble(step -> 0.001 * Math.pow(1.05, step))
        .filter(
            gain -> {
              Result faster = scaled(row.candidate(), (1 + gain) / row.estimate().speedup());
              return WITHOUT_TOLERANCE
                      .compare(results, row.baseline(), faster, table.rows().size())
                      .verdict()
                  == Verdict.BETTER;
            })
        .findFirst()
        .orElse(Double.NaN);
  }

  private static Result scaled(Result row, double factor) {
    Metric old = row.primary();
    Metric primary =
        new Metric(
            old.score() * factor,
            old.error() * factor,
            old.unit(),
            old.forks().stream().map(fork -> fork * factor).toList());
    return new Result(
        row.benchmark(),
        row.shortened(),
        row.mode(),
        row.threads(),
        row.params(),
        primary,
        Map.of(),
        row.latencies(),
        row.jvm(),
        row.oversubscribed(),
        row.predicted(),
        row.pairs());
  }

  private static String percent(double share) {
    return share > 0 ? String.format(Locale.ROOT, "%.1f%%", 100 * share) : "-";
  }
}
