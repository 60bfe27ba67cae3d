package org.lockbench.compare.internal;

import static org.lockbench.compare.internal.Terminal.GAP;
import static org.lockbench.compare.internal.Terminal.wrap;

import java.util.ArrayList;
import java.util.List;
import org.lockbench.compare.internal.RankingTable.Column;
import org.lockbench.results.PlainText;

/** Lays rankings out for a terminal. */
public final class RankingText {
  private RankingText() {}

  /** The tables and one legend, or nothing if there are no rankings. */
  public static String render(List<Ranking> rankings, double tolerance) {
    StringBuilder text = new StringBuilder();
    for (RankingTable table : RankingTable.of(rankings)) {
      text.append(wrap("", GAP, table.title())).append(wrap(GAP, GAP, table.setting()));
      List<Column> figures = table.columns().subList(1, table.columns().size());
      List<String> labels = lines(table.columns().get(0));
      List<List<String>> cells = new ArrayList<>();
      labels.forEach(label -> cells.add(new ArrayList<>()));
      for (Column column : figures) {
        List<String> lines = lines(column);
        for (int line = 0; line < lines.size(); line++) {
          cells.get(line).add(lines.get(line));
        }
      }
      Terminal.table(labels, cells, figures.stream().map(Column::numeric).toList())
          .forEach(text::append);
      text.append('\n');
    }
    return rankings.isEmpty() ? "" : text + wrap("", "", RankingTable.legend(tolerance));
  }

  private static List<String> lines(Column column) {
    List<String> lines = new ArrayList<>(List.of(column.heading()));
    lines.addAll(column.cells());
    return lines.stream().map(PlainText::of).toList();
  }
}
