package org.lockbench.compare.internal;

import static org.lockbench.compare.internal.Terminal.GAP;
import static org.lockbench.compare.internal.Terminal.wrap;

import java.util.List;
import org.lockbench.compare.internal.RankingTable.Column;
import org.lockbench.results.PlainText;

/** Lays rankings out for a terminal. */
public final class RankingText {
  private RankingText() {}

  /** The maps come last, so that they stay on the screen. Nothing if there is neither. */
  public static String render(List<Ranking> rankings, List<WinnerMap> maps, double tolerance) {
    return (tables(rankings, tolerance) + WinnerMapText.render(maps, tolerance)).stripLeading();
  }

  private static String tables(List<Ranking> rankings, double tolerance) {
    StringBuilder text = new StringBuilder();
    for (RankingTable table : RankingTable.of(rankings)) {
      text.append(wrap("", GAP, table.title())).append(wrap(GAP, GAP, table.setting()));
      List<List<String>> lines =
          table.lines().stream().map(line -> line.stream().map(PlainText::of).toList()).toList();
      Terminal.table(
              lines.stream().map(line -> line.get(0)).toList(),
              lines.stream().map(line -> line.subList(1, line.size())).toList(),
              table.columns().stream().skip(1).map(Column::numeric).toList())
          .forEach(text::append);
      text.append('\n');
    }
    return rankings.isEmpty() ? "" : text + wrap("", "", RankingTable.legend(tolerance));
  }
}
