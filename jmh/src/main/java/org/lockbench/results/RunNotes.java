package org.lockbench.results;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lockbench.results.internal.RunDetails;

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
    JsonNode run = Json.readVersioned(file);
    Map<String, Subject> subjects = new HashMap<>();
    for (JsonNode subject : run.path("subjects")) {
      subjects.put(
          subject.path("benchmark").asText(),
          new Subject(
              subject.path("name").asText(),
              subject.path("baseline").asText(),
              Json.strings(subject.path("variants"))));
    }
    Map<String, String> experiments = new HashMap<>();
    for (JsonNode cell : run.path("cells")) {
      if (!cell.path("folder").equals(cell.path("subject"))) {
        experiments.put(
            cell.path("params").path(Result.VARIANT).asText(), cell.path("folder").asText());
      }
    }
    return new RunNotes(
        run.path("quick").asBoolean(),
        Map.copyOf(subjects),
        Map.copyOf(experiments),
        RunDetailsReader.read(run));
  }
}
