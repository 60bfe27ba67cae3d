package org.lockbench.cli;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.lockbench.compare.Comparer;
import org.lockbench.compare.Numbers;
import org.lockbench.compare.Row;
import org.lockbench.compare.Table;
import org.lockbench.compare.Verdict;
import org.lockbench.results.Metric;
import org.lockbench.results.Mode;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;

/** Scores the model: each speed-up that a run measured, beside the predicted one. */
final class Accuracy {
  private record Pair(String benchmark, String label, Row measured, double predicted) {
    boolean decided() {
      return measured.verdict() == Verdict.BETTER || measured.verdict() == Verdict.WORSE;
    }

    /** A predicted tie points in neither direction. */
    boolean right() {
      return decided() && (measured.verdict() == Verdict.BETTER ? predicted > 1 : predicted < 1);
    }

    double error() {
      return predicted / measured.estimate().speedup() - 1;
    }
  }

  private record Key(String benchmark, Mode mode, int threads, Map<String, String> params) {
    Key(Result row) {
      this(row.benchmark(), row.mode(), row.threads(), row.params());
    }
  }

  private final List<Table> measured;

  Accuracy(ResultSet run) {
    ResultSet throughput = run.filter(row -> row.mode() == Mode.THROUGHPUT);
    measured = Comparer.DEFAULT.byParameter(throughput, Result.VARIANT, null).tables();
  }

  String table(ResultSet prediction) {
    List<Pair> pairs = pairs(prediction);
    Columns rows =
        new Columns()
            .add(
                "benchmark", "candidate", "measured", "verdict", "predicted", "error", "direction");
    for (Pair pair : pairs) {
      rows.add(
          pair.benchmark(),
          pair.label(),
          Numbers.speedup(pair.measured().estimate().speedup()),
          pair.measured().verdict().label(),
          Numbers.speedup(pair.predicted()),
          String.format(Locale.ROOT, "%+.0f%%", 100 * pair.error()),
          !pair.decided() ? "" : pair.right() ? "right" : "WRONG");
    }
    Columns scores =
        new Columns().add("", "pairs", "right direction", "median error", "of decided pairs");
    pairs.stream()
        .collect(groupingBy(Pair::benchmark, LinkedHashMap::new, toList()))
        .forEach((name, own) -> scores.add(score(name, own)));
    pairs.stream()
        .collect(groupingBy(pair -> pair.measured().threads(), TreeMap::new, toList()))
        .forEach((threads, own) -> scores.add(score("threads=" + threads, own)));
    scores.add(score("all", pairs));
    return "Speed-ups over each subject's baseline, measured and predicted\n"
        + rows.render()
        + "\nDirections count only where the measurements decide: better or worse\n"
        + scores.render();
  }

  /** Leaves out the pairs of which the model refused either side. */
  private List<Pair> pairs(ResultSet prediction) {
    Map<Key, Double> scores = new HashMap<>();
    prediction.rows().forEach(row -> scores.put(new Key(row), row.primary().median()));
    List<Pair> pairs = new ArrayList<>();
    for (Table table : measured) {
      for (Row row : table.rows()) {
        Double baseline = scores.get(new Key(row.baseline()));
        Double candidate = scores.get(new Key(row.candidate()));
        if (baseline != null && candidate != null) {
          String label = table.label(row);
          String name = row.candidateName();
          pairs.add(
              new Pair(
                  table.className(),
                  label.endsWith(name) ? label : label + " " + name,
                  row,
                  candidate / baseline));
        }
      }
    }
    return pairs;
  }

  private static String[] score(String name, List<Pair> pairs) {
    List<Pair> decided = pairs.stream().filter(Pair::decided).toList();
    long right = decided.stream().filter(Pair::right).count();
    return new String[] {
      name,
      Integer.toString(pairs.size()),
      decided.isEmpty()
          ? "none decided"
          : right + " of " + decided.size() + " (" + percent((double) right / decided.size()) + ")",
      medianError(pairs),
      medianError(decided)
    };
  }

  private static String medianError(List<Pair> pairs) {
    List<Double> errors = pairs.stream().map(pair -> Math.abs(pair.error())).toList();
    return percent(new Metric(Double.NaN, Double.NaN, "", errors).median());
  }

  private static String percent(double share) {
    return Double.isNaN(share) ? "-" : String.format(Locale.ROOT, "%.0f%%", 100 * share);
  }
}
