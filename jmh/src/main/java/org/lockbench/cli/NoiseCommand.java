package org.lockbench.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.compare.Comparer;
import org.lockbench.compare.Comparison;
import org.lockbench.compare.OutputFormat;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;
import org.lockbench.run.Cell;
import org.lockbench.run.Run;
import org.lockbench.run.Settings;
import org.lockbench.run.internal.Noise;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = Noise.COMMAND,
    mixinStandardHelpOptions = true,
    sortOptions = false,
    description = {
      "Measures a variant against itself, and says what difference this machine can resolve.",
      "The method is that of run, so any verdict of better or worse here is a false one."
    },
    footerHeading = "%nExamples:%n",
    footer = {"  noise pin", "  noise clog --threads 16 --format json"})
final class NoiseCommand implements Runnable {
  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "SUBJECT",
      completionCandidates = Candidates.Subjects.class,
      description = "What to measure; see list. Default: all.")
  private List<String> subjects = new ArrayList<>();

  @Option(
      names = "--variant",
      paramLabel = "NAME",
      completionCandidates = Candidates.Variants.class,
      description = "The variant to measure. Default: each subject's \"before\".")
  private @Nullable String variant;

  @Mixin private SweepOptions sweep;
  @Mixin private FormatOption output;
  @Mixin private RunOptions options;
  @Mixin private MethodOptions method;
  @Mixin private PluginOption plugins;

  @Override
  public void run() {
    OutputFormat format = output.chosen();
    Catalog catalog = plugins.catalog();
    Run run =
        options.open(spec, cpus -> cells(catalog, cpus), Settings.DEFAULT, false, method, catalog);
    run.measure(finished -> {});
    if (run.plan().cells().isEmpty()) {
      return;
    }
    ResultSet results = ResultSet.read(run.folder());
    Comparison comparison = Comparer.DEFAULT.byParameter(results, Result.VARIANT, null);
    PrintWriter out = spec.commandLine().getOut();
    out.print(
        format == OutputFormat.TEXT
            ? Resolution.text(comparison, results)
            : format.render(comparison));
    out.flush();
    spec.commandLine().getErr().print(comparison.warningsText());
    spec.commandLine().getErr().flush();
  }

  private List<Cell> cells(Catalog catalog, int cpus) {
    if (options.resuming() && subjects.isEmpty() && variant == null && !sweep.anyGiven()) {
      return List.of();
    }
    List<Subject<?>> chosen =
        subjects.isEmpty()
            ? catalog.subjects()
            : subjects.stream().<Subject<?>>map(catalog::subject).toList();
    List<String> variants =
        variant == null ? chosen.stream().map(Subject::before).toList() : List.of(variant);
    return sweep.sweep(chosen, variants, cpus).cells(catalog).stream()
        // One subject's "before" may be the name of another's later variant.
        .filter(cell -> variant != null || cell.file().equals(cell.scenario().subject().before()))
        .flatMap(
            cell ->
                Stream.of(
                    cell, new Cell(cell.scenario(), cell.folder(), cell.file() + Noise.AGAIN)))
        .toList();
  }
}
