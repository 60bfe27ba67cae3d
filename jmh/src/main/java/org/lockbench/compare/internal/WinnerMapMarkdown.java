package org.lockbench.compare.internal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import org.lockbench.compare.internal.WinnerMap.Line;

/** Lays maps of winners out for a pull request or a mail. */
final class WinnerMapMarkdown {
  private WinnerMapMarkdown() {}

  /** The maps and one legend, or nothing if there are no maps. */
  static String render(List<WinnerMap> maps, double tolerance) {
    StringBuilder page = new StringBuilder();
    for (WinnerMap map : maps) {
      page.append(Markdown.heading(map.title())).append(row(map, "", map.columns()));
      page.append("|---".repeat(map.columns().size() + (map.hasLabels() ? 1 : 0))).append("|\n");
      for (Line line : map.lines()) {
        page.append(
            row(map, line.label(), line.cells().stream().map(WinnerMapMarkdown::text).toList()));
      }
      page.append('\n').append(Markdown.list(map.absences()));
    }
    return maps.isEmpty()
        ? ""
        : "\n" + page + Markdown.paragraph(WinnerMap.legend(tolerance)).stripTrailing() + "\n";
  }

  private static String row(WinnerMap map, String label, List<String> cells) {
    List<String> all = new ArrayList<>(cells);
    if (map.hasLabels()) {
      all.add(0, label);
    }
    return Markdown.tableRow(all);
  }

  private static String text(WinnerCell cell) {
    return cell.claims().stream()
        .map(claim -> claim.words() + ": " + String.join(", ", claim.namesAndRest()))
        .collect(joining("; ", "", " " + cell.note()));
  }
}
