package org.lockbench.run;

import java.nio.file.Path;
import org.lockbench.internal.UsageException;
import org.lockbench.results.UnusableInputException;
import org.lockbench.results.internal.HostJson;
import org.lockbench.results.internal.Json;
import org.lockbench.results.internal.RunJson;

/** Where the files of a run lie. */
record RunFolder(Path root) {
  static final String PLAN = RunJson.FILE_NAME;

  Path plan() {
    return root.resolve(PLAN);
  }

  /** {@link Run} and {@link Prediction} promise an IllegalArgumentException for bad input. */
  RunJson readPlan() {
    try {
      return RunJson.read(plan());
    } catch (UnusableInputException e) {
      throw new UsageException(String.valueOf(e.getMessage()), e);
    }
  }

  /** Leaves a whole file as it is. */
  void writeHostIfLost(HostJson host) {
    if (HostJson.readIfWhole(host()).isEmpty()) {
      WholeFiles.write(host(), Json.text(host));
    }
  }

  Path host() {
    return root.resolve(HostJson.FILE_NAME);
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

  Path resultFile(Slot row, String extension) {
    return root.resolve(row.folder()).resolve(row.file() + extension);
  }

  Path forks() {
    return root.resolve(".forks");
  }

  Path forkFile(Step step) {
    return forks().resolve("row" + step.slot().row() + "-fork" + step.fork() + ".json");
  }
}
