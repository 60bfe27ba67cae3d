package org.lockbench.run;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.lockbench.run.Plan.Step;

/** The files of a run. What is left to do follows from which of them exist (R2). */
record RunFolder(Path root) {
  static final String PLAN = "run.json";

  Path plan() {
    return root.resolve(PLAN);
  }

  Path host() {
    return root.resolve("host.json");
  }

  Path failure() {
    return root.resolve("failure.txt");
  }

  /** Takes the place of {@link #failure} for a broken invariant, and ends the run for good (R6). */
  Path violation() {
    return root.resolve("violation.txt");
  }

  void save(Step step, JsonNode row) {
    WholeFiles.write(forkFile(step), row + "\n");
  }

  /** A fork's file that something else has damaged is measured again. */
  boolean has(Step step) {
    try {
      return Files.exists(forkFile(step)) && ForkRows.holdsOneFork(Json.read(forkFile(step)));
    } catch (IllegalArgumentException damaged) {
      return false;
    }
  }

  boolean isMerged(Cell cell) {
    return Files.exists(resultFile(cell, ".json"));
  }

  /** Writes each result file of these steps that does not exist yet. */
  void merge(List<Step> steps) {
    Map<String, List<Step>> byFile =
        steps.stream()
            .filter(step -> !isMerged(step.cell()))
            .sorted(Comparator.comparingInt(Step::fork))
            .collect(groupingBy(step -> step.cell().file(), TreeMap::new, toList()));
    byFile.values().forEach(this::mergeFile);
  }

  private void mergeFile(List<Step> steps) {
    Map<Integer, List<JsonNode>> forksByRow =
        steps.stream()
            .collect(
                groupingBy(
                    Step::row, TreeMap::new, mapping(step -> Json.read(forkFile(step)), toList())));
    List<JsonNode> rows = new ArrayList<>();
    forksByRow.values().forEach(forks -> rows.add(ForkRows.merge(forks)));
    Cell cell = steps.get(0).cell();
    // The JSON comes last, since it marks the file as done.
    WholeFiles.write(resultFile(cell, ".csv"), CsvRows.render(rows));
    Json.write(resultFile(cell, ".json"), Json.MAPPER.createArrayNode().addAll(rows));
  }

  private Path resultFile(Cell cell, String extension) {
    return root.resolve(cell.folder()).resolve(cell.file() + extension);
  }

  private Path forkFile(Step step) {
    return root.resolve(".forks").resolve("row" + step.row() + "-fork" + step.fork() + ".json");
  }
}
