package org.lockbench.compare.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.lockbench.results.PlainText;

/** Fits tables and paragraphs into a terminal. Long names wrap; nothing is cut. */
public final class Terminal {
  public static final int WIDTH = 100;
  public static final String GAP = "  ";

  private Terminal() {}

  /** The text of each row. A label too long to stand beside its cells gets lines of its own. */
  public static List<String> table(
      List<String> labels, List<List<String>> cells, List<Boolean> rightAligned) {
    List<String> figures = align(cells, rightAligned);
    int room = WIDTH - widest(figures.stream()) - GAP.length();
    int labelWidth = widest(labels.stream().filter(label -> columns(label) <= room));
    List<String> rows = new ArrayList<>();
    for (int i = 0; i < labels.size(); i++) {
      boolean fits = columns(labels.get(i)) <= labelWidth;
      String label = fits ? labels.get(i) : "";
      String line = GAP + label + " ".repeat(labelWidth - columns(label)) + figures.get(i);
      rows.add(
          (fits ? "" : wrap(GAP, GAP + GAP, labels.get(i)))
              + (columns(line) <= WIDTH ? line + "\n" : wrap(GAP, GAP, line.strip())));
    }
    return rows;
  }

  private static List<String> align(List<List<String>> cells, List<Boolean> rightAligned) {
    int[] widths = new int[rightAligned.size()];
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
        line.append(GAP).append(rightAligned.get(i) ? padding + row.get(i) : row.get(i) + padding);
      }
      lines.add(line.toString().stripTrailing());
    }
    return lines;
  }

  /** Whole lines within {@link #WIDTH}, broken at spaces where there are any. */
  public static String wrap(String firstIndent, String indent, String paragraph) {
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

  static int widest(Stream<String> texts) {
    return texts.mapToInt(Terminal::columns).max().orElse(0);
  }

  static int columns(String text) {
    return text.codePoints().map(Terminal::columns).sum();
  }

  /** East Asian scripts and emoji, which start about here, take two columns. */
  private static int columns(int codePoint) {
    return codePoint >= 0x2e80 ? 2 : 1;
  }
}
