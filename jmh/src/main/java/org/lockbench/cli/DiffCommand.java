package org.lockbench.cli;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.lockbench.compare.Comparer;
import org.lockbench.compare.Comparison;
import org.lockbench.compare.Numbers;
import org.lockbench.compare.OutputFormat;
import org.lockbench.compare.Row;
import org.lockbench.compare.internal.Ranking;
import org.lockbench.compare.internal.RankingMarkdown;
import org.lockbench.compare.internal.RankingText;
import org.lockbench.internal.UsageException;
import org.lockbench.results.PlainText;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;
import org.lockbench.results.UnusableInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "diff",
    mixinStandardHelpOptions = true,
    sortOptions = false,
    description = {
      "Compares JMH result files or run folders: better, worse, same or undecided.",
      "Reads JSON, CSV, SCSV, text tables and console logs. The rows of one paired run give the"
          + " strongest verdicts, and after them JSON with ten forks."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  diff RUN/pin/spinlock.json RUN/pin/cas.json",
      "  diff RUN",
      "  diff RUN --by thinkTime",
      "  diff before.json after.json --fail-on-regression 5",
      "",
      "Exit code: 0 compared, 1 the gate failed, 2 bad usage or unusable input."
    })
final class DiffCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Mixin private ComparisonOptions compared;
  @Mixin private FormatOption format;

  @Option(
      names = "--same-within",
      paramLabel = "PERCENT",
      description = "Call a row the same if its whole range is this close. Default: 5.")
  private @Nullable String sameWithin;

  @Option(
      names = "--fail-on-regression",
      paramLabel = "PERCENT",
      description = "Exit with 1 if a row is worse and has lost more than this much of its speed.")
  private @Nullable String gate;

  @Override
  public Integer call() {
    PrintWriter out = spec.commandLine().getOut();
    PrintWriter err = spec.commandLine().getErr();
    OutputFormat output = format.chosen();
    Double allowedLoss = gate == null ? null : share("--fail-on-regression", gate);
    Comparer comparer =
        sameWithin == null ? Comparer.DEFAULT : new Comparer(share("--same-within", sameWithin));
    if (compared.paths().size() > 1) {
      compared.requireParameterForBaseline();
    }
    String parameter = compared.parameter();
    List<ResultSet> sources = compared.paths().stream().map(ResultSet::read).toList();
    Comparison comparison = compare(comparer, sources);
    out.print(output.render(comparison));
    if (sources.size() == 1 && (parameter == null || parameter.equals(Result.VARIANT))) {
      out.print(rankings(comparer, sources.get(0), output));
    }
    out.flush();
    err.print(comparison.warningsText());
    int exitCode = allowedLoss == null ? ExitCode.OK : applyGate(comparison, allowedLoss, err);
    err.flush();
    return exitCode;
  }

  private Comparison compare(Comparer comparer, List<ResultSet> sources) {
    String parameter = compared.parameter();
    String baseline = compared.baseline();
    if (parameter != null) {
      return comparer.byParameter(sources, parameter, baseline);
    }
    ResultSet first = sources.get(0);
    if (sources.size() > 1) {
      return comparer.compare(first, sources.subList(1, sources.size()));
    }
    if (first.rows().stream().map(row -> row.params().get(Result.VARIANT)).distinct().count() < 2) {
      throw new UnusableInputException(
          "nothing to compare " + first.name() + " with: add a candidate, or --by PARAM");
    }
    return comparer.byParameter(first, Result.VARIANT, baseline);
  }

  /** A ranking of two would only repeat their row. */
  private static String rankings(Comparer comparer, ResultSet source, OutputFormat output) {
    if (output != OutputFormat.TEXT && output != OutputFormat.MARKDOWN) {
      return "";
    }
    List<Ranking> rankings =
        Ranking.of(source, comparer).stream().filter(each -> each.entries().size() > 2).toList();
    String text =
        output == OutputFormat.TEXT
            ? RankingText.render(rankings, comparer.tolerance())
            : RankingMarkdown.render(rankings, comparer.tolerance());
    return text.isEmpty() ? "" : "\n" + text;
  }

  private static int applyGate(Comparison comparison, double allowedLoss, PrintWriter err) {
    if (allowedLoss < comparison.tolerance()) {
      err.println(
          "warning: a certain loss within "
              + Numbers.percent(comparison.tolerance())
              + " counts as the same and passes; lower --same-within too");
    }
    int unsettled = comparison.possibleRegressions(allowedLoss).size();
    if (unsettled > 0) {
      err.println(
          "warning: undecided rows pass the gate, and "
              + unsettled
              + " could hide a loss of more than "
              + Numbers.percent(allowedLoss));
    }
    List<Row> regressions = comparison.regressions(allowedLoss);
    for (Row row : regressions) {
      String speedup = Numbers.speedup(row.estimate().speedup());
      err.println(PlainText.of("regression: " + row.candidate().describe() + " " + speedup));
    }
    return regressions.isEmpty() ? ExitCode.OK : ExitCode.SOFTWARE;
  }

  private static double share(String option, String text) {
    double percent;
    try {
      // Double's own parser would take 1d and 0x1p0.
      percent = new BigDecimal(text.strip()).doubleValue();
    } catch (NumberFormatException e) {
      percent = Double.NaN;
    }
    if (!(percent >= 0 && percent < 100)) {
      throw new UsageException(option + " must be a number from 0 to below 100, not " + text);
    }
    return percent / 100;
  }
}
