package org.lockbench.compare;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.lockbench.compare.internal.Terminal;
import org.lockbench.results.Mode;

/**
 * The outcome of comparing.
 *
 * @param unmatched the rows left out
 * @param warnings reasons to doubt the verdicts; each is one line of plain text
 * @param tolerance the share, such as 0.05, within which a candidate counts as the same
 */
public record Comparison(
    List<Row> rows, List<Unmatched> unmatched, List<String> warnings, double tolerance) {
  /** The rows that are worse and have lost more than this share of the baseline's speed. */
  public List<Row> regressions(double share) {
    return rows.stream()
        .filter(row -> row.verdict() == Verdict.WORSE && !(row.estimate().speedup() >= 1 - share))
        .toList();
  }

  /** The undecided rows whose range leaves room for a loss of more than this share. */
  public List<Row> possibleRegressions(double share) {
    return rows.stream()
        .filter(row -> row.verdict() == Verdict.UNDECIDED && !(row.estimate().low() >= 1 - share))
        .toList();
  }

  /**
   * The same rows with one chance of a false verdict between them all, as a gate needs. Otherwise
   * each subject of a run has a chance of its own.
   */
  public Comparison asOneTable() {
    List<Pair> pairs = rows.stream().map(Row::pair).toList();
    return Judge.isOneTable(pairs)
        ? this
        : new Comparison(
            new Judge(tolerance).judgeAsOneTable(pairs), unmatched, warnings, tolerance);
  }

  /** The rows by benchmark class, mode and baseline, ready to be laid out. */
  public List<Table> tables() {
    return Table.of(rows);
  }

  /** The tables for a terminal, at most 100 columns wide, with neither legend nor warnings. */
  public String text() {
    return tables().stream().map(TextFormat::table).collect(Collectors.joining("\n"));
  }

  /** What the columns and verdicts mean, for a terminal. */
  public String legend() {
    return Terminal.wrap("", "", explanation());
  }

  /** The warnings and the rows left out, for standard error. */
  public String warningsText() {
    return TextFormat.warnings(this);
  }

  /** {@link #legend} as one paragraph. */
  public String explanation() {
    String tested =
        "; the true one lies in its range 19 times in 20. Better and worse are unlikely to be"
            + " noise.";
    String paired =
        " Rows of one run are judged in pairs: their JVMs took turns, so the machine's drift cancels.";
    String predicted =
        " Predicted rows come from a model, not a machine: their range spans the seeds, and they"
            + " are better or worse only if all of it is more than "
            + Numbers.percent(tolerance)
            + " away.";
    return "A speed-up above 1 is better in every mode"
        + (rows.stream().allMatch(row -> Double.isNaN(row.estimate().p())) ? "." : tested)
        + " Same means that the whole range is within "
        + Numbers.percent(tolerance)
        + " of the baseline. Undecided means that these runs cannot tell."
        + (rows.stream().anyMatch(row -> row.pair().paired()) ? paired : "")
        + (rows.stream().anyMatch(Row::predicted) ? predicted : "");
  }

  /**
   * The tally, and the geometric mean of each mode's tables if all are about the same two sides.
   */
  public String summary() {
    boolean twoSides =
        rows.stream()
                .map(
                    row ->
                        List.of(row.baselineName(), row.candidateName(), row.pair().provenance()))
                .distinct()
                .count()
            == 1;
    StringBuilder summary = new StringBuilder(tally()).append('.');
    Map<Mode, List<Row>> byMode =
        rows.stream()
            .collect(
                Collectors.groupingBy(row -> row.pair().mode(), TreeMap::new, Collectors.toList()));
    byMode.forEach(
        (mode, own) -> {
          double mean = Table.geometricMean(own);
          if (twoSides && Table.of(own).size() > 1 && !Double.isNaN(mean)) {
            String which = byMode.size() > 1 ? mode.label() + " rows" : "rows";
            summary.append(" Geometric mean of all " + which + ": " + Numbers.speedup(mean) + ".");
          }
        });
    return summary.toString();
  }

  /** How many rows got each verdict, such as {@code 2 better, 1 undecided}. */
  public String tally() {
    return Table.tally(rows);
  }
}
