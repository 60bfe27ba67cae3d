package org.lockbench.run;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** The rows of a run, by folder. */
final class Roster<S extends Slot> {
  private final Map<String, List<S>> byFolder;

  Roster(List<S> rows) {
    byFolder = rows.stream().collect(groupingBy(Slot::folder, LinkedHashMap::new, toList()));
  }

  List<String> folders() {
    return List.copyOf(byFolder.keySet());
  }

  List<S> rows() {
    return byFolder.values().stream().flatMap(List::stream).toList();
  }

  List<S> in(String folder) {
    return byFolder.getOrDefault(folder, List.of());
  }

  /**
   * The forks of one folder, in rounds. Each round has one fork of every row in a fresh order, so
   * that whatever drifts on the machine falls on all rows alike.
   */
  List<Step> rounds(String folder, Settings settings) {
    Random random = new Random(settings.seed() * 31 + folder.hashCode());
    List<Step> steps = new ArrayList<>();
    for (int fork = 1; fork <= settings.forks(); fork++) {
      List<Step> round = new ArrayList<>();
      for (Slot row : in(folder)) {
        round.add(new Step(row, fork));
      }
      Collections.shuffle(round, random);
      steps.addAll(round);
    }
    return steps;
  }
}
