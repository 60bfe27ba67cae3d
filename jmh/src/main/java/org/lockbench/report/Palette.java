package org.lockbench.report;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lockbench.report.Chart.Style;

/** One colour and shape for each rival, on the whole page. Rivals that meet never share both. */
final class Palette {
  /** Okabe and Ito's colours for colour-blind readers, with grey for their faint yellow. */
  private static final List<String> COLOURS =
      List.of(
          "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#000000", "#8c8c8c");

  private static final List<String> SHAPES =
      List.of("circle", "rect", "triangle", "diamond", "arrow");

  private final Map<String, Integer> slots = new HashMap<>();

  /** Takes the lists of rivals that appear together. */
  Palette(List<? extends Collection<String>> meetings) {
    Map<String, List<BitSet>> takenWhereItMeets = new LinkedHashMap<>();
    for (Collection<String> meeting : meetings) {
      BitSet taken = new BitSet();
      meeting.forEach(
          rival ->
              takenWhereItMeets.computeIfAbsent(rival, unused -> new ArrayList<>()).add(taken));
    }
    takenWhereItMeets.forEach(
        (rival, own) -> {
          BitSet unavailable = new BitSet();
          own.forEach(unavailable::or);
          int slot = unavailable.nextClearBit(0);
          own.forEach(taken -> taken.set(slot));
          slots.put(rival, slot);
        });
  }

  Style style(String rival, boolean repeat) {
    int slot = slots.getOrDefault(rival, 0);
    return new Style(COLOURS.get(slot % COLOURS.size()), SHAPES.get(slot % SHAPES.size()), repeat);
  }
}
