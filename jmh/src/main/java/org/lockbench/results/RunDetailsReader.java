package org.lockbench.results;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lockbench.results.internal.RunDetails;
import org.lockbench.results.internal.RunJson;

/** Picks out the parts of {@code run.json} that are for people. */
final class RunDetailsReader {
  private RunDetailsReader() {}

  static RunDetails read(RunJson run) {
    Map<String, RunDetails.Subject> subjects = new LinkedHashMap<>();
    for (RunJson.Subject subject : run.plan().subjects()) {
      subjects.put(
          subject.name(),
          new RunDetails.Subject(
              subject.description(), subject.defaults(), subject.change(), subject.condition()));
    }
    RunJson.Conduct conduct = run.conductOrNone();
    RunJson.Placement placement = conduct.placement();
    return new RunDetails(
        run.plan().command(),
        conduct.commandLine(),
        conduct.method(),
        run.progressOrNone().warnings(),
        placement == null ? "" : placement(placement.policy(), placement.cpus()),
        subjects);
  }

  private static String placement(String policy, List<Integer> cpus) {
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
}
