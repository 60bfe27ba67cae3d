package org.lockbench.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lockbench.results.Host;
import org.lockbench.results.ResultSet;
import org.lockbench.results.internal.RunDetails;

/**
 * Where and how some of the compared rows were measured.
 *
 * @param name the first file or folder that came from there
 */
record Origin(String name, @Nullable Host host, RunDetails run) {
  /** Files of one run have one origin. */
  static List<Origin> of(List<Row> rows) {
    Map<List<?>, Origin> origins = new LinkedHashMap<>();
    for (Row row : rows) {
      for (Side side : List.of(row.pair().baseline(), row.pair().candidate())) {
        ResultSet source = side.source();
        RunDetails run = source.run().details();
        origins.putIfAbsent(
            Arrays.asList(source.host(), run), new Origin(source.name(), source.host(), run));
      }
    }
    return List.copyOf(origins.values());
  }

  /** What is known, such as {@code JDK: 17.0.15}. */
  List<String> facts() {
    List<String> facts = new ArrayList<>();
    if (host != null) {
      add(facts, "CPU", host.cpu());
      add(facts, "CPUs", host.logicalCpus());
      add(facts, "Cores", host.physicalCores());
      add(facts, "System", host.os());
      add(facts, "Kernel", host.kernel());
      add(facts, "JDK", host.jdk());
      add(facts, "JVM", host.vm());
      add(facts, "lockbench", host.lockbenchVersion());
    }
    add(facts, "Method", run.method());
    add(facts, "Placement", run.placement());
    return facts;
  }

  private static void add(List<String> facts, String label, @Nullable Object value) {
    if (value != null && !value.toString().isBlank()) {
      facts.add(label + ": " + value);
    }
  }
}
