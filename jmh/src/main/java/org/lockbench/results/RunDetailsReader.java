package org.lockbench.results;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lockbench.results.internal.RunDetails;

/** Reads the parts of {@code run.json} that are for people. Any of them may be absent. */
final class RunDetailsReader {
  private RunDetailsReader() {}

  static RunDetails read(JsonNode run) {
    Map<String, RunDetails.Subject> subjects = new LinkedHashMap<>();
    run.path("subjects").forEach(subject -> subjects.put(text(subject, "name"), subject(subject)));
    return new RunDetails(
        text(run, "command"),
        run.path("commandLine").textValue(),
        text(run, "method"),
        Json.strings(run.path("warnings")),
        placement(run.path("placement")),
        subjects);
  }

  private static RunDetails.Subject subject(JsonNode subject) {
    Map<String, String> defaults = new HashMap<>();
    subject.path("defaults").forEachEntry((name, value) -> defaults.put(name, value.asText()));
    return new RunDetails.Subject(
        text(subject, "description"),
        defaults,
        text(subject, "change"),
        text(subject, "condition"));
  }

  private static String placement(JsonNode placement) {
    String policy = text(placement, "policy");
    List<Integer> cpus = placement.path("cpus").valueStream().map(JsonNode::asInt).toList();
    if (cpus.isEmpty()) {
      return policy;
    }
    String where = (cpus.size() == 1 ? "CPU " : "CPUs ") + ranges(cpus);
    return policy.isEmpty() || policy.equals("none") ? where : policy + " on " + where;
  }

  /** Keeps the order, in which threads are given their CPUs. */
  private static String ranges(List<Integer> cpus) {
    List<String> ranges = new ArrayList<>();
    int first = 0;
    for (int last = 0; last < cpus.size(); last++) {
      if (last + 1 == cpus.size() || cpus.get(last + 1) != cpus.get(last) + 1) {
        ranges.add(cpus.get(first) + (last == first ? "" : "-" + cpus.get(last)));
        first = last + 1;
      }
    }
    return String.join(",", ranges);
  }

  private static String text(JsonNode object, String key) {
    return object.path(key).asText("");
  }
}
