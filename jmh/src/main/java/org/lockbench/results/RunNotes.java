package org.lockbench.results;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What comparing needs from a run's {@code run.json}.
 *
 * @param quick whether the run was too short to decide anything
 * @param subjects by the full name of their benchmark class
 */
public record RunNotes(boolean quick, Map<String, Subject> subjects) {
  public static final RunNotes NONE = new RunNotes(false, Map.of());

  /** A benchmark class as the run planned it. */
  public record Subject(String name, String baseline, List<String> variants) {}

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
    return new RunNotes(run.path("quick").asBoolean(), Map.copyOf(subjects));
  }
}
