package org.lockbench.compare;

import static org.lockbench.compare.internal.Terminal.GAP;
import static org.lockbench.compare.internal.Terminal.wrap;

import java.util.ArrayList;
import java.util.List;
import org.lockbench.compare.internal.Terminal;
import org.lockbench.results.PlainText;

/** Lays a comparison out for a terminal. */
final class TextFormat {
  static final List<String> HEADINGS =
      List.of("baseline", "candidate", "unit", "speed-up", "range", "verdict");

  private static final List<Boolean> RIGHT_ALIGNED = List.of(true, true, false, true, false, false);
  private static final String NOTE_INDENT = "      ";
  private static final int MOST_WARNINGS = 20;

  private TextFormat() {}

  static List<String> cells(Row row) {
    return List.of(
        row.baselineText(),
        row.candidateText(),
        PlainText.of(row.unit()),
        Numbers.speedup(row.estimate().speedup()),
        Numbers.interval(row.estimate()),
        row.verdictText());
  }

  static String table(Table table) {
    List<String> labels = new ArrayList<>(List.of(""));
    List<List<String>> cells = new ArrayList<>(List.of(HEADINGS));
    List<Row> rows = new ArrayList<>();
    for (Row row : table.rows()) {
      rows.add(row);
      labels.add(PlainText.of(table.label(row)));
      rows.addAll(row.secondaries());
      row.secondaries().forEach(part -> labels.add(GAP + PlainText.of(part.metric())));
    }
    rows.forEach(row -> cells.add(cells(row)));
    List<String> lines = Terminal.table(labels, cells, RIGHT_ALIGNED);
    StringBuilder text = new StringBuilder(wrap("", GAP, table.title()));
    text.append(wrap(GAP, GAP, table.setting())).append(wrap(GAP, GAP, table.lead()));
    for (int i = 0; i < lines.size(); i++) {
      text.append(lines.get(i));
      if (i > 0) {
        text.append(wrap(NOTE_INDENT, NOTE_INDENT, String.join("; ", rows.get(i - 1).notes())));
      }
    }
    return text.append(wrap(GAP, GAP + GAP, table.summary())).toString();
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
}
