package org.lockbench.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Help;
import picocli.CommandLine.Help.Column;
import picocli.CommandLine.Help.TextTable;

/** A left-aligned table whose last column wraps at 100 characters. */
final class Columns {
  private static final int WIDTH = 100;
  private static final int NARROWEST_LAST_COLUMN = 24;
  private static final int GAP = 2;

  private final List<String[]> rows = new ArrayList<>();

  Columns add(String... cells) {
    rows.add(cells);
    return this;
  }

  String render() {
    Column[] columns = new Column[rows.get(0).length];
    int used = 0;
    for (int i = 0; i < columns.length; i++) {
      int width =
          i < columns.length - 1 ? GAP + widest(i) : Math.max(NARROWEST_LAST_COLUMN, WIDTH - used);
      columns[i] = new Column(width, GAP, Column.Overflow.WRAP);
      used += width;
    }
    TextTable table = TextTable.forColumns(Help.defaultColorScheme(Help.Ansi.OFF), columns);
    table.indentWrappedLines = 0;
    rows.forEach(row -> table.addRowValues(Arrays.copyOf(row, columns.length)));
    return table.toString();
  }

  /** One more than the text, since picocli wraps a cell that fills its column. */
  private int widest(int column) {
    return rows.stream().mapToInt(row -> row[column].length()).max().orElse(0) + 1;
  }
}
