package org.lockbench.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;

/** {@code --param}. */
final class ParamOption {
  @Option(
      names = "--param",
      paramLabel = "NAME=VALUES",
      completionCandidates = Candidates.Parameters.class,
      description =
          "A parameter's value, or several with commas. Work units may be times, such as 200ns. May be repeated.")
  private List<String> assignments = new ArrayList<>();

  boolean given() {
    return !assignments.isEmpty();
  }

  Map<String, List<String>> values() {
    return SweepValues.parameters(assignments);
  }
}
