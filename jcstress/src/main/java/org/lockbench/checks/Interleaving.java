package org.lockbench.checks;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Lincheck's trace, which has a wide column for each thread, cut down to one narrow screen. */
final class Interleaving {
  private static final int STEPS_SHOWN = 20;
  private static final Pattern NOISE =
      Pattern.compile("|-+|Thread \\d|switch.*|<iteration.*|(model\\.)?backend\\(.*");

  private Interleaving() {}

  /** Empty if Lincheck's report has no trace. */
  static String screen(String report) {
    // A set, so that a spin loop shows its first turn alone.
    Set<String> steps = new LinkedHashSet<>();
    report
        .lines()
        .dropWhile(line -> !line.contains("interleaving leads to"))
        .takeWhile(line -> !line.startsWith("Detailed trace"))
        .forEach(row -> addStep(row, steps));
    if (steps.isEmpty()) {
      return "";
    }
    List<String> last =
        new ArrayList<>(steps).subList(Math.max(0, steps.size() - STEPS_SHOWN), steps.size());
    return "The interleaving ends like this:\n" + String.join("\n", last);
  }

  private static void addStep(String row, Set<String> steps) {
    String[] cells = row.split("\\|", -1);
    for (int thread = 1; thread < cells.length; thread++) {
      if (!NOISE.matcher(cells[thread].strip()).matches()) {
        steps.add("Thread " + thread + " " + cells[thread].stripTrailing());
      }
    }
  }
}
