package org.lockbench.run;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.Map;
import org.lockbench.results.internal.Json;
import org.lockbench.run.internal.Noise;
import org.lockbench.workload.Scenario;
import org.lockbench.workload.Workloads;
import org.openjdk.jmh.annotations.Mode;

/**
 * The forks behind one row of a result file.
 *
 * @param row its number in the whole plan, from 1
 */
record Series(Cell cell, Mode mode, int row) {
  Scenario scenario() {
    return cell.scenario();
  }

  int threads() {
    return scenario().threads();
  }

  /** The row's parameters. A variant that is measured against itself needs a second name. */
  Map<String, String> params() {
    Map<String, String> params = new LinkedHashMap<>(scenario().values());
    if (cell.file().equals(scenario().variant() + Noise.AGAIN)) {
      params.put(Workloads.VARIANT, cell.file());
    }
    return params;
  }

  boolean isStoredAs(JsonNode stored) {
    return stored.path("mode").asText().equals(mode.shortLabel())
        && stored.path("threads").asInt() == threads()
        && stored.path("params").equals(Json.MAPPER.valueToTree(params()));
  }
}
