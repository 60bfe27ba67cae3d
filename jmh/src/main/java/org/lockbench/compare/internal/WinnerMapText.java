package org.lockbench.compare.internal;

import static org.lockbench.compare.internal.Terminal.GAP;
import static org.lockbench.compare.internal.Terminal.wrap;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.lockbench.compare.internal.WinnerCell.Claim;
import org.lockbench.compare.internal.WinnerMap.Line;
import org.lockbench.results.PlainText;

/** Lays maps of winners out for a terminal. Columns that do not fit go on underneath. */
final class WinnerMapText {
  /** A longer label gets a line of its own. */
  private static final int WIDEST_LABEL = 36;

  private WinnerMapText() {}

  /** The maps and one legend, or nothing if there are no maps. */
  static String render(List<WinnerMap> maps, double tolerance) {
    StringBuilder text = new StringBuilder();
    for (WinnerMap map : maps) {
      text.append('\n').append(wrap("", GAP, map.title()));
      int labelWidth =
          map.lines().stream()
              .mapToInt(line -> Terminal.columns(PlainText.of(line.label())))
              .filter(width -> width <= WIDEST_LABEL)
              .max()
              .orElse(0);
      for (int from = 0; from < map.columns().size(); ) {
        int to = endOfBand(map, from, Terminal.WIDTH - GAP.length() - labelWidth);
        text.append(from == 0 ? "" : "\n").append(band(map, from, to));
        from = to;
      }
      map.absences().forEach(sentence -> text.append(wrap(GAP, GAP + GAP, sentence)));
    }
    return maps.isEmpty() ? "" : text + "\n" + wrap("", "", WinnerMap.legend(tolerance));
  }

  private static int endOfBand(WinnerMap map, int from, int room) {
    int to = from + 1;
    int used = width(map, from);
    while (to < map.columns().size() && used + width(map, to) <= room) {
      used += width(map, to++);
    }
    return to;
  }

  private static int width(WinnerMap map, int column) {
    List<String> texts = new ArrayList<>(List.of(PlainText.of(map.columns().get(column))));
    map.lines().forEach(line -> texts.addAll(texts(line.cells().get(column))));
    return GAP.length() + Terminal.widest(texts.stream());
  }

  private static String band(WinnerMap map, int from, int to) {
    List<String> labels = new ArrayList<>(List.of(""));
    List<List<String>> cells = new ArrayList<>();
    cells.add(map.columns().subList(from, to).stream().map(PlainText::of).toList());
    for (Line line : map.lines()) {
      List<List<String>> texts =
          line.cells().subList(from, to).stream().map(WinnerMapText::texts).toList();
      int height = texts.stream().mapToInt(List::size).max().orElseThrow();
      for (int row = 0; row < height; row++) {
        int at = row;
        labels.add(at == 0 ? PlainText.of(line.label()) : "");
        cells.add(texts.stream().map(cell -> at < cell.size() ? cell.get(at) : "").toList());
      }
    }
    return String.join("", Terminal.table(labels, cells, Collections.nCopies(to - from, false)));
  }

  /** Each claim's words, and under them its variants. */
  private static List<String> texts(WinnerCell cell) {
    List<String> texts = new ArrayList<>();
    for (Claim claim : cell.claims()) {
      texts.add(claim.words() + ":");
      claim.namesAndRest().forEach(name -> texts.add(GAP + PlainText.of(name)));
    }
    if (!cell.note().isEmpty()) {
      texts.add(cell.note());
    }
    return texts;
  }
}
