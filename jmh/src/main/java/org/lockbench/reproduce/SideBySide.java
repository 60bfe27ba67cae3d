package org.lockbench.reproduce;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.lockbench.compare.Numbers;
import org.lockbench.compare.Row;
import org.lockbench.compare.internal.ModelRecord;
import org.lockbench.reproduce.Claim.Expected;

/** What is said of one mail, in any format: its published figures beside those of some runs. */
record SideBySide(Mail mail, List<Measurements> runs) {
  List<String> credit() {
    return mail.credit().isEmpty()
        ? List.of("No figures are published in the mails; the client counts are ours.")
        : List.of("Published by " + mail.credit(), "Machine: " + mail.machine().description());
  }

  /** How the model did on this mail, for each prediction. */
  List<String> records() {
    return runs.stream()
        .map(run -> ModelRecord.of(run.results.rows().stream()).sentences())
        .filter(record -> !record.isEmpty())
        .distinct()
        .toList();
  }

  /** Such as {@code measured}, with a number if another run is of the same kind. */
  String name(Measurements run) {
    List<Measurements> alike =
        runs.stream().filter(each -> each.predicted() == run.predicted()).toList();
    return (run.predicted() ? "predicted" : "measured")
        + (alike.size() > 1 ? " " + (alike.indexOf(run) + 1) : "");
  }

  static String title(Table table) {
    return table.setting().name() + ": speed-up over " + table.builds().get(0).name();
  }

  /** The headings, and then a row for each contrast. */
  List<List<String>> rows(Table table, boolean withRanges) {
    List<String> headings = new ArrayList<>(List.of("build", "clients", "published"));
    for (Measurements run : runs) {
      String range = run.predicted() ? "seeds' range" : "95% range";
      headings.addAll(
          columns(run, withRanges, "threads", "transfers", name(run), range, "verdict"));
    }
    List<List<String>> rows = new ArrayList<>(List.of(headings));
    for (Contrast contrast : table.contrasts()) {
      List<String> cells = new ArrayList<>();
      cells.add(contrast.candidate().build().name());
      cells.add(Integer.toString(contrast.clients()));
      cells.add(Numbers.speedup(Figures.speedup(mail, contrast)));
      runs.forEach(run -> cells.addAll(cells(run, contrast, withRanges)));
      rows.add(cells);
    }
    return rows;
  }

  private List<String> cells(Measurements run, Contrast contrast, boolean withRanges) {
    Optional<Row> found = run.row(contrast);
    if (found.isEmpty()) {
      return columns(run, withRanges, "", "", "", "", Finding.NOT_MODELLED.label());
    }
    Row row = found.get();
    return columns(
        run,
        withRanges,
        Integer.toString(row.threads()),
        ModelRecord.traffic(row.baseline(), row.candidate()),
        Numbers.speedup(row.estimate().speedup()),
        Numbers.interval(row.estimate()),
        row.verdictText() + (row.oversubscribed() ? ", threads > CPUs" : ""));
  }

  /** A prediction has the mail's own clients for threads, and leads with its line transfers. */
  private static List<String> columns(
      Measurements run,
      boolean withRanges,
      String threads,
      String transfers,
      String speedup,
      String range,
      String verdict) {
    String first = run.predicted() ? transfers : threads;
    return withRanges ? List.of(first, speedup, range, verdict) : List.of(first, speedup, verdict);
  }

  String claimsTitle(Measurements run) {
    return run.predicted()
        ? "Claims, as predicted for " + mail.machine().model().summary()
        : "Claims, %son %s CPUs"
            .formatted(runs.size() > 1 ? "as " + name(run) + " " : "", run.scale.cpus());
  }

  /** The figures behind a finding, a line for each source. */
  List<String> evidence(Claim claim, Measurements run) {
    if (Finding.of(claim, run) == Finding.NOT_MODELLED) {
      return List.of();
    }
    if (claim.expected() == Expected.STEADIER) {
      return List.of(
          "mean distance from the median: published %s; measured %s"
              .formatted(
                  spreads(claim, point -> Figures.runs(mail, point)),
                  spreads(claim, point -> run.result(point).primary().forks())));
    }
    String published = "published " + speedups(claim, contrast -> Figures.speedup(mail, contrast));
    String ours =
        "%-9s %s"
            .formatted(
                name(run),
                speedups(claim, contrast -> run.row(contrast).orElseThrow().estimate().speedup()));
    return mail.credit().isEmpty() ? List.of(ours) : List.of(published, ours);
  }

  private static String speedups(Claim claim, ToDoubleFunction<Contrast> speedup) {
    return claim.contrasts().stream()
        .mapToDouble(speedup)
        .mapToObj(Numbers::speedup)
        .collect(joining(", "));
  }

  private static String spreads(Claim claim, Function<Point, List<Double>> runs) {
    return percent(Finding.spread(claim, Contrast::baseline, runs))
        + " -> "
        + percent(Finding.spread(claim, Contrast::candidate, runs));
  }

  private static String percent(Spread spread) {
    double size = spread.size();
    return Double.isNaN(size) ? "-" : String.format(Locale.ROOT, "%.1f%%", 100 * size);
  }
}
