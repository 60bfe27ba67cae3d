package org.lockbench.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.lockbench.benchmarks.internal.Launcher;
import org.lockbench.compare.Comparer;
import org.lockbench.compare.Comparison;
import org.lockbench.compare.OutputFormat;
import org.lockbench.compare.Unmatched;
import org.lockbench.duel.internal.Draw;
import org.lockbench.duel.internal.Workspace;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;
import org.lockbench.results.UnusableInputException;
import org.lockbench.run.DuelRun;
import org.lockbench.run.internal.DuelOrder;
import org.lockbench.run.internal.Terms;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = DuelOrder.COMMAND,
    mixinStandardHelpOptions = true,
    sortOptions = false,
    description = {
      "Measures any JMH jars, JDKs or flags in JVMs that take turns, and says which are better.",
      "The jars run unmodified, each on its own JMH. The first of whatever is compared is the baseline. To resume, give the same command with --resume."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  duel old.jar new.jar --fail-on-regression 5",
      "  duel my.jar MapBenchmark --by implementation",
      "  duel my.jar --java /jdk17/bin/java --java /jdk25/bin/java",
      "  duel my.jar --jvm-args=-XX:+UseG1GC --jvm-args=-XX:+UseZGC",
      "",
      "Exit code: 0 compared, 1 a benchmark or the gate failed, 2 bad usage or unusable input."
    })
final class DuelCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Mixin private DuelRivals rivals;
  @Mixin private JvmOptions jvms;
  @Mixin private GateOptions gate;
  @Mixin private FormatOption format;

  @Option(
      names = "--budget",
      paramLabel = "TIME",
      description =
          "How long to go on while rows are undecided, such as 90s or 5m. Default: 50s for each comparison, or ten sets if those take longer.")
  private @Nullable String budget;

  @Option(
      names = "--whole-forks",
      description =
          "Alternate whole forks with the benchmark's own iterations, instead of short turns.")
  private boolean wholeForks;

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      description =
          "Have JMH interrupt an iteration after this long. Default: the benchmark's, or 10m.")
  private @Nullable String timeout;

  @Mixin private RunOptions options;

  @Override
  public Integer call() {
    PrintWriter err = spec.commandLine().getErr();
    OutputFormat output = format.chosen();
    gate.check();
    Duration patience = timeout == null ? null : MethodOptions.parse("--timeout", timeout);
    Terms terms =
        options.ofADuel(
            budget == null ? null : MethodOptions.parse("--budget", budget),
            TypedLine.of(spec, rivals::withoutPaths));
    rivals.requireJars(terms, options.resuming());
    List<Launcher> launchers = jvms.launchers();
    Workspace workspace = new Workspace();
    List<String> warnings = new ArrayList<>();
    Draw draw = rivals.draw(launchers, terms.method().cpus(), workspace, warnings::add);
    DuelOrder order =
        new DuelOrder(draw, workspace, wholeForks, patience, warnings, TypedLine.again(spec));
    DuelRun run =
        options.open(order, new Terms(terms.settings(), terms.method().on(launchers)), err);

    Optional<String> failure = run.measure();
    Comparison comparison;
    try {
      comparison = print(ResultSet.read(run.folder()), output, err);
    } catch (UnusableInputException nothingPairsUp) {
      if (failure.isEmpty()) {
        throw nothingPairsUp;
      }
      comparison = nothingCompared(run);
    }
    failure.ifPresent(message -> err.println("error: " + message));
    return gate.apply(comparison, failure.isPresent(), err);
  }

  /** After failures that left no pair, all that remains for a gate to count is missing. */
  private static Comparison nothingCompared(DuelRun run) {
    List<Result> rows;
    try {
      rows = ResultSet.read(run.folder()).rows();
    } catch (UnusableInputException noRowAtAll) {
      rows = List.of();
    }
    return new Comparison(
        List.of(),
        rows.stream()
            .map(row -> new Unmatched(run.folder().toString(), row, "no rival has a result", true))
            .toList(),
        List.of(),
        Comparer.DEFAULT.tolerance());
  }

  private Comparison print(ResultSet results, OutputFormat output, PrintWriter err) {
    Comparison comparison = Comparer.DEFAULT.byParameter(results, Result.VARIANT, null);
    PrintWriter out = spec.commandLine().getOut();
    out.print(output.render(comparison) + DiffCommand.rankings(Comparer.DEFAULT, results, output));
    out.flush();
    err.print(comparison.warningsText());
    err.flush();
    return comparison;
  }
}
