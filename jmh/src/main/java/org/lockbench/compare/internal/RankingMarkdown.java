package org.lockbench.compare.internal;

import java.util.List;

/** Lays rankings out for a pull request or a mail. */
public final class RankingMarkdown {
  private RankingMarkdown() {}

  /** Nothing if there are neither rankings nor maps. */
  public static String render(List<Ranking> rankings, List<WinnerMap> maps, double tolerance) {
    return (tables(rankings, tolerance) + WinnerMapMarkdown.render(maps, tolerance)).stripLeading();
  }

  private static String tables(List<Ranking> rankings, double tolerance) {
    StringBuilder page = new StringBuilder();
    for (RankingTable table : RankingTable.of(rankings)) {
      page.append(Markdown.heading(table.title())).append(Markdown.paragraph(table.setting()));
      List<List<String>> lines = table.lines();
      page.append(Markdown.tableRow(lines.get(0)));
      table.columns().forEach(column -> page.append(column.numeric() ? "|--:" : "|---"));
      page.append("|\n");
      lines.stream().skip(1).map(Markdown::tableRow).forEach(page::append);
      page.append('\n');
    }
    return rankings.isEmpty()
        ? ""
        : page + Markdown.paragraph(RankingTable.legend(tolerance)).stripTrailing() + "\n";
  }
}
