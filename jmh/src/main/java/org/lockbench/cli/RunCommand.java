package org.lockbench.cli;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.internal.UsageException;
import org.lockbench.run.Cell;
import org.lockbench.run.Run;
import org.lockbench.run.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = Run.COMMAND,
    mixinStandardHelpOptions = true,
    sortOptions = false,
    description = {
      "Measures variants in JVMs that take turns, says which are better, and ranks them.",
      "Each is compared with the subject's \"before\", or else with the first one named."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  run pin",
      "  run lwlock --variants spinlock,atomic --threads 1,2,8 --param writePercent=0,50",
      "  run --resume results/20260301-142233-run --budget 15m"
    })
final class RunCommand implements Runnable {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "SUBJECT", description = "What to measure; see list.")
  private List<String> subjects = new ArrayList<>();

  @Option(
      names = "--variants",
      split = SweepValues.BETWEEN_ITEMS,
      splitSynopsisLabel = ",",
      paramLabel = "NAME",
      description = "The variants to measure. Default: all.")
  private List<String> variants = new ArrayList<>();

  @Mixin private SweepOptions sweep;

  @Option(names = "--latency", description = "Add p50, p99 and p99.9, in as much time again.")
  private boolean latency;

  @Mixin private RunOptions options;
  @Mixin private MethodOptions method;
  @Mixin private PluginOption plugins;

  @Override
  public void run() {
    Catalog catalog = plugins.catalog();
    PrintWriter err = spec.commandLine().getErr();
    new RunTables(spec.commandLine().getOut(), err)
        .measure(
            options.open(
                spec, cpus -> cells(catalog, cpus), Settings.DEFAULT, latency, method, catalog));
  }

  private List<Cell> cells(Catalog catalog, int cpus) {
    if (subjects.isEmpty()) {
      if (options.resuming() && variants.isEmpty() && !sweep.anyGiven()) {
        return List.of();
      }
      throw new UsageException(
          "run needs a subject; choose from "
              + catalog.subjects().stream().map(Subject::name).collect(joining(", ")));
    }
    return sweep
        .sweep(subjects.stream().<Subject<?>>map(catalog::subject).toList(), variants, cpus)
        .cells(catalog);
  }
}
