package org.lockbench.run;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.lockbench.internal.UsageException;
import org.lockbench.workload.Scenario;

/**
 * A scenario to measure, whose row goes to {@code folder/file.json} in the run folder. Cells may
 * share a file. Those of one folder are interleaved, so put there what is to be compared.
 */
public record Cell(Scenario scenario, String folder, String file) {
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._=+-]{0,150}");

  public Cell {
    if (!NAME.matcher(folder).matches() || !NAME.matcher(file).matches()) {
      throw new UsageException("cannot keep results under " + folder + "/" + file);
    }
  }

  /** Filed under its subject and variant. */
  public static Cell of(Scenario scenario) {
    return new Cell(scenario, scenario.subject().name(), scenario.variant());
  }

  Cell withWorkUnit(double nanos) {
    return new Cell(scenario.withWorkUnit(nanos), folder, file);
  }

  /** Each value in its one spelling. An older release stored them as they were typed. */
  Cell canonical() {
    Map<String, String> values = new LinkedHashMap<>(scenario.values());
    values.replaceAll((name, text) -> Sweep.canonical(scenario.subject(), name, text));
    return new Cell(
        Scenario.of(scenario.catalog(), scenario.subject(), values, scenario.threads()),
        folder,
        file);
  }
}
