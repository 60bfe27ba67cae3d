package org.lockbench.compare;

import static org.lockbench.compare.internal.Markdown.heading;
import static org.lockbench.compare.internal.Markdown.paragraph;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.lockbench.compare.internal.Markdown;
import org.lockbench.results.PlainText;

/**
 * A comparison for a pull request. It carries its host, command and warnings, as nobody there sees
 * the terminal.
 */
final class MarkdownFormat {
  private MarkdownFormat() {}

  static String render(Comparison comparison) {
    StringBuilder page = new StringBuilder();
    for (Table table : comparison.tables()) {
      page.append(heading(table.title())).append(paragraph(table.setting()));
      page.append(paragraph(table.lead()));
      page.append(line("case", TextFormat.HEADINGS, "notes"));
      page.append("|---|--:|--:|---|--:|---|---|---|\n");
      for (Row row : table.rows()) {
        page.append(line(table.label(row), row));
        row.secondaries()
            .forEach(part -> page.append(line(table.label(row) + ": " + part.metric(), part)));
      }
      page.append('\n').append(paragraph(table.summary()));
    }
    page.append(paragraph(comparison.summary() + " " + comparison.explanation()));
    Set<String> warnings = new LinkedHashSet<>(comparison.warnings());
    List<Origin> origins = Origin.of(comparison.rows());
    for (Origin origin : origins) {
      page.append(origin(origin, origins.size() > 1));
      origin.run().warnings().forEach(warning -> warnings.add(PlainText.of(warning)));
    }
    page.append(list("Warnings", List.copyOf(warnings)));
    page.append(
        list("Unmatched", comparison.unmatched().stream().map(Unmatched::describe).toList()));
    return page.toString().stripTrailing() + "\n";
  }

  private static String origin(Origin origin, boolean several) {
    String commandLine = origin.run().commandLine();
    String body =
        Markdown.list(origin.facts())
            + (commandLine == null
                ? ""
                : Markdown.code(("java -jar benchmarks.jar " + commandLine).strip()));
    return body.isEmpty()
        ? ""
        : heading("The run" + (several ? " of " + origin.name() : "")) + body;
  }

  private static String line(String label, Row row) {
    return line(label, TextFormat.cells(row), String.join("; ", row.notes()));
  }

  private static String line(String first, List<String> middle, String last) {
    List<String> cells = new ArrayList<>(List.of(first));
    cells.addAll(middle);
    cells.add(last);
    return Markdown.tableRow(cells);
  }

  private static String list(String title, List<String> items) {
    return items.isEmpty() ? "" : heading(title) + Markdown.list(items);
  }
}
