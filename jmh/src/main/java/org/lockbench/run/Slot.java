package org.lockbench.run;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import org.openjdk.jmh.annotations.Mode;

/** One row of {@code folder/file.json}, which is all that scheduling and storing forks need. */
interface Slot {
  /** Its number in the whole run, from 1. */
  int row();

  String folder();

  String file();

  String benchmark();

  Mode mode();

  int threads();

  Map<String, String> params();

  /** A row of an earlier release lacks the settings that its subject has gained since. */
  default boolean isStoredAs(JsonNode stored) {
    Map<String, String> params = params();
    return stored.path("benchmark").asText().equals(benchmark())
        && stored.path("mode").asText().equals(mode().shortLabel())
        && stored.path("threads").asInt() == threads()
        && !stored.path("params").isEmpty()
        && stored
            .path("params")
            .propertyStream()
            .allMatch(param -> param.getValue().asText().equals(params.get(param.getKey())));
  }
}
