package org.lockbench.results;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lockbench.results.internal.RunDetails;
import org.lockbench.results.internal.RunJson;

/**
 * What comparing needs from a run's {@code run.json}.
 *
 * @param quick whether the run was too short to decide anything
 * @param subjects by the full name of their benchmark class
 * @param experiments by variant, its folder where that is not its subject's
 * @param details what the run says about itself; its type is not a stable API
 */
public record RunNotes(
    boolean quick,
    Map<String, Subject> subjects,
    Map<String, String> experiments,
    RunDetails details) {
  public static final RunNotes NONE = new RunNotes(false, Map.of(), Map.of());

  public RunNotes(boolean quick, Map<String, Subject> subjects, Map<String, String> experiments) {
    this(quick, subjects, experiments, RunDetails.NONE);
  }

  /** A benchmark class as the run planned it. */
  public record Subject(String name, String baseline, List<String> variants) {}

  /** Empty, unless the run split the row's subject into experiments with baselines of their own. */
  public String experiment(Result row) {
    return experiments.getOrDefault(row.params().getOrDefault(Result.VARIANT, ""), "");
  }

  static RunNotes read(Path file) {
    RunJson run = RunJson.read(file);
    Map<String, Subject> subjects = new HashMap<>();
    for (RunJson.Subject subject : run.plan().subjects()) {
      subjects.put(
          subject.benchmark(),
          new Subject(subject.name(), subject.baseline(), List.copyOf(subject.variants())));
    }
    Map<String, String> experiments = new HashMap<>();
    for (RunJson.Cell cell : run.plan().cells()) {
      if (!cell.folder().equals(cell.subject())) {
        experiments.put(cell.params().getOrDefault(Result.VARIANT, ""), cell.folder());
      }
    }
    return new RunNotes(
        run.plan().quick(),
        Map.copyOf(subjects),
        Map.copyOf(experiments),
        RunDetailsReader.read(run));
  }
}
