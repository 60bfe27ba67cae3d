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

/** Where the files of a run lie. */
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

  Path report() {
    return root.resolve("report.html");
  }

  Path resultFile(Cell cell, String extension) {
    return root.resolve(cell.folder()).resolve(cell.file() + extension);
  }

  Path forks() {
    return root.resolve(".forks");
  }

  Path forkFile(Step step) {
    return forks().resolve("row" + step.series().row() + "-fork" + step.fork() + ".json");
  }
}
