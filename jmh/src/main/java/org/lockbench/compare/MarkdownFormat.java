package org.lockbench.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.lockbench.results.PlainText;

/** A comparison for a pull request. It carries its warnings, as nobody there sees the terminal. */
final class MarkdownFormat {
  /** Markup, and what GitHub turns into mentions, emoji, formulas or links. */
  private static final Pattern SPECIAL =
      Pattern.compile("[\\\\`*_\\[\\]|~#@$!]|:(?=\\S)|(?<=www)\\.|^[-+]|(?<=^\\d{1,9})[.)](?= )");

  private MarkdownFormat() {}

  static String render(Comparison comparison) {
    StringBuilder page = new StringBuilder();
    for (Table table : comparison.tables()) {
      page.append("### ").append(escape(table.title())).append("\n\n");
      paragraph(page, table.setting());
      line(page, "case", TextFormat.HEADINGS, "notes");
      page.append("|---|--:|--:|---|--:|---|---|---|\n");
      for (Row row : table.rows()) {
        line(page, table.label(row), TextFormat.cells(row), String.join("; ", row.notes()));
      }
      page.append('\n');
      paragraph(page, table.summary());
    }
    paragraph(page, comparison.summary() + " " + comparison.explanation());
    list(page, "Warnings", comparison.warnings());
    list(page, "Unmatched", comparison.unmatched().stream().map(Unmatched::describe).toList());
    return page.toString().stripTrailing() + "\n";
  }

  private static void line(StringBuilder page, String first, List<String> middle, String last) {
    List<String> cells = new ArrayList<>(List.of(first));
    cells.addAll(middle);
    cells.add(last);
    cells.forEach(cell -> page.append("| ").append(escape(cell)).append(' '));
    page.append("|\n");
  }

  private static void paragraph(StringBuilder page, String text) {
    if (!text.isEmpty()) {
      page.append(escape(text)).append("\n\n");
    }
  }

  private static void list(StringBuilder page, String title, List<String> items) {
    if (!items.isEmpty()) {
      page.append("### ").append(title).append("\n\n");
      items.forEach(item -> page.append("- ").append(escape(item)).append('\n'));
      page.append('\n');
    }
  }

  private static String escape(String text) {
    return SPECIAL
        .matcher(PlainText.of(text).strip())
        .replaceAll("\\\\$0")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;");
  }
}
