package org.lockbench.run;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import org.lockbench.results.internal.Json;

/** Each variant's JSON, CSV and text, which are made from its forks. */
record ResultFiles(
    Roster<?> roster,
    RunFolder folder,
    ForkStore forks,
    Function<String, SetMarks.Rule> ruleOfFolder) {

  /** Writes those of one folder that are missing, damaged or out of date. */
  void write(String name) {
    SetMarks.Rule rule = ruleOfFolder.apply(name);
    roster.in(name).stream()
        .collect(groupingBy(Slot::file, TreeMap::new, toList()))
        .values()
        .forEach(file -> write(file, rule));
  }

  private void write(List<? extends Slot> file, SetMarks.Rule rule) {
    List<JsonNode> rows = file.stream().flatMap(slot -> forks.merged(slot, rule).stream()).toList();
    if (rows.isEmpty()) {
      return;
    }
    Slot first = file.get(0);
    WholeFiles.update(folder.resultFile(first, ".csv"), CsvRows.render(rows));
    WholeFiles.update(folder.resultFile(first, ".txt"), TextRows.render(rows));
    WholeFiles.update(folder.resultFile(first, ".json"), Json.text(rows));
  }

  /**
   * Takes back what an earlier part of the run said of a folder whose code has proved wrong (R6).
   */
  void withdraw(String name) {
    for (Slot slot : roster.in(name)) {
      for (String extension : List.of(".json", ".csv", ".txt")) {
        boolean unused = folder.resultFile(slot, extension).toFile().delete();
      }
    }
    boolean unused = folder.report().toFile().delete();
  }
}
