package org.lockbench.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** {@code --variants}. Each command says which it takes by default. */
final class VariantsOption {
  @Option(
      names = "--variants",
      split = SweepValues.BETWEEN_ITEMS,
      splitSynopsisLabel = ",",
      paramLabel = "NAME",
      completionCandidates = Candidates.Variants.class,
      description = "Take these variants; see list.")
  private List<String> names = new ArrayList<>();

  List<String> names() {
    return names;
  }
}
