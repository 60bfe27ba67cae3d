package org.lockbench.compare.internal;

import static org.lockbench.compare.internal.Terminal.GAP;
import static org.lockbench.compare.internal.Terminal.wrap;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.lockbench.compare.Comparer;
import org.lockbench.compare.Numbers;
import org.lockbench.compare.Row;
import org.lockbench.results.Mode;
import org.lockbench.results.PlainText;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;
import org.lockbench.results.RunNotes;
import org.lockbench.results.UnusableInputException;
import org.lockbench.results.internal.RunDetails;

/** What the tour prints at its end: a line of verdicts for each patch, and then a sentence. */
public final class TourSummary {
  private static final String TITLE =
      "What each patch does to throughput on this machine (above 1x is faster)\n\n";
  private static final String MISSING = "-";

  private record Patch(RunNotes.Subject plan, List<Row> rows) {}

  private TourSummary() {}

  /** Whole lines, at most 100 columns wide. Latency rows play no part. */
  public static String text(ResultSet tourFolder) {
    List<Patch> patches = patches(tourFolder);
    SortedMap<Integer, String> headings = new TreeMap<>();
    tourFolder.rows().forEach(row -> headings.putIfAbsent(row.threads(), heading(row)));

    List<List<String>> lines = new ArrayList<>();
    lines.add(new ArrayList<>(List.of("patch", "before -> after")));
    lines.get(0).addAll(headings.values());
    StringBuilder sentences = new StringBuilder();
    for (Patch patch : patches) {
      List<String> line = new ArrayList<>(List.of(patch.plan().name(), sides(patch.plan())));
      headings.keySet().forEach(threads -> line.add(cell(patch, threads)));
      lines.add(line.stream().map(PlainText::of).toList());
      if (!patch.rows().isEmpty()) {
        sentences.append('\n').append(wrap("", GAP, paragraph(patch, tourFolder)));
      }
    }
    return TITLE + table(lines) + sentences;
  }

  /** Such as "2 threads", or "16 threads (crowd)" where there are more threads than CPUs. */
  public static String heading(Result row) {
    return row.threads()
        + (row.threads() == 1 ? " thread" : " threads")
        + (row.oversubscribed() ? " (crowd)" : "");
  }

  private static List<Patch> patches(ResultSet tour) {
    List<Row> rows = judged(tour);
    List<Patch> patches = new ArrayList<>();
    for (String name : tour.run().details().subjects().keySet()) {
      tour.run()
          .subjects()
          .forEach(
              (benchmark, plan) -> {
                if (plan.name().equals(name)) {
                  patches.add(new Patch(plan, throughputOf(benchmark, rows)));
                }
              });
    }
    return patches;
  }

  private static List<Row> judged(ResultSet tour) {
    try {
      return Comparer.DEFAULT.byParameter(tour, Result.VARIANT, null).rows();
    } catch (UnusableInputException nothingPairsUp) {
      return List.of();
    }
  }

  private static List<Row> throughputOf(String benchmarkClass, List<Row> rows) {
    return rows.stream()
        .filter(row -> row.baseline().benchmarkClass().equals(benchmarkClass))
        .filter(row -> row.baseline().mode() == Mode.THROUGHPUT)
        .toList();
  }

  private static String sides(RunNotes.Subject plan) {
    return plan.baseline()
        + " -> "
        + plan.variants().stream()
            .filter(variant -> !variant.equals(plan.baseline()))
            .findFirst()
            .orElse(MISSING);
  }

  private static String cell(Patch patch, int threads) {
    return patch.rows().stream()
        .filter(row -> row.threads() == threads)
        .findFirst()
        .map(row -> Numbers.speedup(row.estimate().speedup()) + " " + row.verdictText())
        .orElse(MISSING);
  }

  private static String paragraph(Patch patch, ResultSet tour) {
    RunDetails.Subject about = tour.run().details().subject(patch.plan().name());
    String sentence = Explanation.of(patch.rows(), about.change(), tour);
    return (patch.plan().name() + ": " + sentence + " " + about.condition()).strip();
  }

  /** The columns move closer before a line has to break. */
  private static String table(List<List<String>> lines) {
    int[] widths = new int[lines.get(0).size()];
    int total = 0;
    for (int column = 0; column < widths.length; column++) {
      for (List<String> line : lines) {
        widths[column] = Math.max(widths[column], line.get(column).length());
      }
      total += GAP.length() + widths[column];
    }
    String gap = total <= Terminal.WIDTH ? GAP : " ";
    StringBuilder table = new StringBuilder();
    for (List<String> line : lines) {
      StringBuilder text = new StringBuilder();
      for (int column = 0; column < widths.length; column++) {
        String cell = line.get(column);
        text.append(cell).append(" ".repeat(widths[column] - cell.length())).append(gap);
      }
      table.append(wrap(GAP, GAP + GAP, text.toString().stripTrailing()));
    }
    return table.toString();
  }
}
