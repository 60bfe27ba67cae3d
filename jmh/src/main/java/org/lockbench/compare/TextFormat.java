package org.lockbench.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.lockbench.results.PlainText;

/** Lays a comparison out for a terminal. Long names wrap; nothing is cut. */
final class TextFormat {
  static final int WIDTH = 100;
  static final List<String> HEADINGS =
      List.of("baseline", "candidate", "unit", "speed-up", "range", "verdict");

  private static final List<Boolean> RIGHT_ALIGNED = List.of(true, true, false, true, false, false);
  private static final String GAP = "  ";
  private static final String NOTE_INDENT = "      ";
  private static final int MOST_WARNINGS = 20;

  private TextFormat() {}

  static List<String> cells(Row row) {
    return List.of(
        Numbers.score(row.baselineScore()),
        Numbers.score(row.candidateScore()),
        PlainText.of(row.unit()),
        Numbers.speedup(row.estimate().speedup()),
        Numbers.interval(row.estimate()),
        row.verdictText());
  }

  static String table(Table table) {
    List<String> labels = new ArrayList<>(List.of(""));
    List<List<String>> cells = new ArrayList<>(List.of(HEADINGS));
    for (Row row : table.rows()) {
      labels.add(PlainText.of(table.label(row)));
      cells.add(cells(row));
    }
    List<String> figures = align(cells);
    int room = WIDTH - widest(figures.stream()) - GAP.length();
    int labelWidth = widest(labels.stream().filter(label -> columns(label) <= room));

    StringBuilder text = new StringBuilder(wrap("", GAP, table.title()));
    text.append(wrap(GAP, GAP, table.setting()));
    for (int i = 0; i < labels.size(); i++) {
      String label = labels.get(i);
      if (columns(label) > labelWidth) {
        text.append(wrap(GAP, GAP + GAP, label));
        label = "";
      }
      String line = GAP + label + " ".repeat(labelWidth - columns(label)) + figures.get(i);
      text.append(columns(line) <= WIDTH ? line + "\n" : wrap(GAP, GAP, line.strip()));
      if (i > 0) {
        text.append(
            wrap(NOTE_INDENT, NOTE_INDENT, String.join("; ", table.rows().get(i - 1).notes())));
      }
    }
    return text.append(wrap(GAP, GAP + GAP, table.summary())).toString();
  }

  private static List<String> align(List<List<String>> cells) {
    int[] widths = new int[HEADINGS.size()];
    for (List<String> row : cells) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.min(WIDTH, Math.max(widths[i], columns(row.get(i))));
      }
    }
    List<String> lines = new ArrayList<>();
    for (List<String> row : cells) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < widths.length; i++) {
        String padding = " ".repeat(Math.max(0, widths[i] - columns(row.get(i))));
        line.append(GAP).append(RIGHT_ALIGNED.get(i) ? padding + row.get(i) : row.get(i) + padding);
      }
      lines.add(line.toString().stripTrailing());
    }
    return lines;
  }

  static String warnings(Comparison comparison) {
    return capped("warning: ", comparison.warnings())
        + capped("unmatched: ", comparison.unmatched().stream().map(Unmatched::describe).toList());
  }

  private static String capped(String prefix, List<String> lines) {
    StringBuilder text = new StringBuilder();
    lines.stream().limit(MOST_WARNINGS).forEach(line -> text.append(wrap(prefix, GAP, line)));
    if (lines.size() > MOST_WARNINGS) {
      int more = lines.size() - MOST_WARNINGS;
      text.append(wrap(prefix, GAP, "and " + more + " more; diff --format json lists them all"));
    }
    return text.toString();
  }

  /** Whole lines within {@link #WIDTH}, broken at spaces where there are any. */
  static String wrap(String firstIndent, String indent, String paragraph) {
    String text = PlainText.of(paragraph);
    StringBuilder lines = new StringBuilder();
    int start = 0;
    while (start < text.length()) {
      String lead = start == 0 ? firstIndent : indent;
      int end = start;
      int lastSpace = -1;
      int used = lead.length();
      while (end < text.length() && used + columns(text.codePointAt(end)) <= WIDTH) {
        used += columns(text.codePointAt(end));
        end = text.offsetByCodePoints(end, 1);
        lastSpace = text.startsWith(" ", end) ? end : lastSpace;
      }
      boolean atSpace = end < text.length() && lastSpace > start;
      lines.append(lead).append(text, start, atSpace ? lastSpace : end).append('\n');
      start = atSpace ? lastSpace + 1 : end;
    }
    return lines.toString();
  }

  private static int widest(Stream<String> texts) {
    return texts.mapToInt(TextFormat::columns).max().orElse(0);
  }

  private static int columns(String text) {
    return text.codePoints().map(TextFormat::columns).sum();
  }

  /** East Asian scripts and emoji, which start about here, take two columns. */
  private static int columns(int codePoint) {
    return codePoint >= 0x2e80 ? 2 : 1;
  }
}
