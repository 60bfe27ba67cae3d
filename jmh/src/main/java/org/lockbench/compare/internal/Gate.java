package org.lockbench.compare.internal;

import java.util.List;
import java.util.function.Function;
import org.lockbench.compare.Comparison;
import org.lockbench.compare.Numbers;
import org.lockbench.compare.Row;
import org.lockbench.compare.Unmatched;
import org.lockbench.results.PlainText;

/** Whether a comparison lets a change through, and why. */
public final class Gate {
  private static final int MOST_NAMED = 100;

  private final Comparison comparison;
  private final double allowedLoss;
  private final boolean strict;
  private final List<Row> failed;
  private final List<Row> undecided;
  private final List<Unmatched> missing;
  private boolean closed;

  /**
   * Sorts the rows into passed, failed, undecided and missing.
   *
   * @param allowedLoss the share of its speed, such as 0.05, that a row may lose
   * @param strict whether undecided and missing rows close the gate too
   */
  public Gate(Comparison comparison, double allowedLoss, boolean strict) {
    this.comparison = comparison.asOneTable();
    this.allowedLoss = allowedLoss;
    this.strict = strict;
    failed = this.comparison.regressions(allowedLoss);
    undecided = this.comparison.possibleRegressions(allowedLoss);
    missing = comparison.unmatched().stream().filter(Unmatched::missing).toList();
  }

  /** For a run in which a benchmark threw or hung. Its row may be in no table. */
  public void close() {
    closed = true;
  }

  public boolean passes() {
    return !closed && failed.isEmpty() && (!strict || (undecided.isEmpty() && missing.isEmpty()));
  }

  /** Names the rows that close the gate, and ends with the line that counts all rows. */
  public String text() {
    return caveats()
        + (strict ? named("missing", missing, Unmatched::describe) : "")
        + (strict ? named("undecided", undecided, Gate::describe) : "")
        + named("regression", failed, Gate::describe)
        + "%s at %s: %s passed, %s failed, %s undecided, %s missing\n"
            .formatted(
                (strict ? "strict gate " : "gate ") + (passes() ? "passes" : "fails"),
                Numbers.percent(allowedLoss),
                comparison.rows().size() - failed.size() - undecided.size(),
                failed.size(),
                undecided.size(),
                missing.size());
  }

  private String caveats() {
    StringBuilder text = new StringBuilder();
    if (allowedLoss < comparison.tolerance()) {
      text.append("warning: a certain loss within ")
          .append(Numbers.percent(comparison.tolerance()))
          .append(" counts as the same and passes; lower diff's --same-within too\n");
    }
    if (!strict && !undecided.isEmpty()) {
      text.append(
          "warning: undecided rows pass without --strict, and %s could hide a loss of more than %s\n"
              .formatted(undecided.size(), Numbers.percent(allowedLoss)));
    }
    return text.toString();
  }

  private static String describe(Row row) {
    double speedup = row.estimate().speedup();
    return "%s in %s: %s%s -> %s %s%s"
        .formatted(
            row.candidate().describe(),
            row.candidateName(),
            row.metric().isEmpty() ? "" : row.metric() + " ",
            row.baselineText(),
            row.candidateText(),
            row.unit(),
            Double.isNaN(speedup) ? "" : ", " + Numbers.speedup(speedup));
  }

  private static <T> String named(String kind, List<T> rows, Function<T, String> describe) {
    StringBuilder text = new StringBuilder();
    rows.stream()
        .limit(MOST_NAMED)
        .forEach(row -> text.append(kind + ": " + PlainText.of(describe.apply(row)) + "\n"));
    if (rows.size() > MOST_NAMED) {
      text.append(kind + ": and " + (rows.size() - MOST_NAMED) + " more\n");
    }
    return text.toString();
  }
}
