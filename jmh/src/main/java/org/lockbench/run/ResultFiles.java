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
    Plan plan, RunFolder folder, ForkStore forks, Function<String, SetMarks.Rule> ruleOfFolder) {

  /** Writes those of one folder that are missing, damaged or out of date. */
  void write(String name) {
    SetMarks.Rule rule = ruleOfFolder.apply(name);
    plan.series(name).stream()
        .collect(groupingBy(series -> series.cell().file(), TreeMap::new, toList()))
        .values()
        .forEach(file -> write(file, rule));
  }

  private void write(List<Series> file, SetMarks.Rule rule) {
    List<JsonNode> rows =
        file.stream().flatMap(series -> forks.merged(series, rule).stream()).toList();
    if (rows.isEmpty()) {
      return;
    }
    Cell cell = file.get(0).cell();
    WholeFiles.update(folder.resultFile(cell, ".csv"), CsvRows.render(rows));
    WholeFiles.update(folder.resultFile(cell, ".txt"), TextRows.render(rows));
    WholeFiles.update(folder.resultFile(cell, ".json"), Json.text(rows));
  }

  /**
   * Takes back what an earlier part of the run said of a folder whose code has proved wrong (R6).
   */
  void withdraw(String name) {
    for (Series series : plan.series(name)) {
      for (String extension : List.of(".json", ".csv", ".txt")) {
        boolean unused = folder.resultFile(series.cell(), extension).toFile().delete();
      }
    }
    boolean unused = folder.report().toFile().delete();
  }
}
