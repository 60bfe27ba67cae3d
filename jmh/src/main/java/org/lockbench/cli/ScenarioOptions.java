package org.lockbench.cli;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.internal.UsageException;
import org.lockbench.run.Cell;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** What {@code run} measures and {@code predict} predicts. */
final class ScenarioOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Parameters(
      paramLabel = "SUBJECT",
      completionCandidates = Candidates.Subjects.class,
      description = "One or more subjects; see list.")
  private List<String> subjects = new ArrayList<>();

  @Mixin private VariantsOption variants;
  @Mixin private SweepOptions sweep;

  @Option(names = "--latency", description = "Add p50, p99 and p99.9, in as much time again.")
  private boolean latency;

  boolean anyChosen() {
    return !subjects.isEmpty() || namesVariants() || sweep.anyGiven();
  }

  boolean namesVariants() {
    return !variants.names().isEmpty();
  }

  boolean latency() {
    return latency;
  }

  List<Cell> cells(Catalog catalog, int cpus) {
    if (subjects.isEmpty()) {
      throw new UsageException(
          command.name()
              + " needs a subject; choose from "
              + catalog.subjects().stream().map(Subject::name).collect(joining(", ")));
    }
    List<Subject<?>> chosen = subjects.stream().<Subject<?>>map(catalog::subject).toList();
    return sweep.sweep(chosen, variants.names(), cpus).cells(catalog);
  }
}
