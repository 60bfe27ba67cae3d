package org.lockbench.cli;

import java.util.ArrayList;
import java.util.List;
import org.lockbench.catalog.Subject;
import org.lockbench.run.Sweep;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code --threads} and {@code --param}, for the commands that measure every combination. */
final class SweepOptions {
  @Option(
      names = "--threads",
      split = SweepValues.BETWEEN_ITEMS,
      splitSynopsisLabel = ",",
      paramLabel = "N",
      description = "Thread counts; max is one for each CPU, and 2..32 doubles. Default: 1,max.")
  private List<String> threads = new ArrayList<>();

  @Mixin private ParamOption parameters;

  boolean anyGiven() {
    return !threads.isEmpty() || parameters.given();
  }

  Sweep sweep(List<Subject<?>> subjects, List<String> variants, int cpus) {
    return new Sweep(
        subjects,
        variants,
        SweepValues.threads(threads.isEmpty() ? List.of("1", "max") : threads, cpus),
        parameters.values());
  }
}
