package org.lockbench.run;

import java.nio.file.Path;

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
