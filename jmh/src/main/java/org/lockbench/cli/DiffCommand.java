package org.lockbench.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.lockbench.compare.Comparer;
import org.lockbench.compare.Comparison;
import org.lockbench.compare.OutputFormat;
import org.lockbench.compare.internal.Ranking;
import org.lockbench.compare.internal.RankingMarkdown;
import org.lockbench.compare.internal.RankingText;
import org.lockbench.compare.internal.WinnerMap;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;
import org.lockbench.results.UnusableInputException;
import picocli.CommandLine.Command;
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
      "  diff jmh-result.json --by benchmark",
      "  diff before.json after.json --metric gc.alloc.rate.norm",
      "  diff before.json after.json --fail-on-regression 5",
      "",
      "Exit code: 0 compared, 1 the gate failed, 2 bad usage or unusable input."
    })
final class DiffCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Mixin private ComparisonOptions compared;
  @Mixin private FormatOption format;

  @Option(
      names = "--metric",
      paramLabel = "NAME",
      description = "Compare this secondary metric, such as gc.alloc.rate.norm, and not the score.")
  private String metric = "";

  @Option(
      names = "--same-within",
      paramLabel = "PERCENT",
      description = "Call a row the same if its whole range is this close. Default: 5.")
  private @Nullable String sameWithin;

  @Mixin private GateOptions gate;

  @Override
  public Integer call() {
    PrintWriter out = spec.commandLine().getOut();
    PrintWriter err = spec.commandLine().getErr();
    OutputFormat output = format.chosen();
    gate.check();
    double tolerance =
        sameWithin == null
            ? Comparer.DEFAULT.tolerance()
            : Percent.share("--same-within", sameWithin);
    Comparer comparer = new Comparer(tolerance, metric);
    if (compared.paths().size() > 1) {
      compared.requireParameterForBaseline();
    }
    String parameter = compared.parameter();
    List<ResultSet> sources = compared.read();
    Comparison comparison = compare(comparer, sources);
    if (gate.given()) {
      // So that the table shows the verdicts that the gate goes by.
      comparison = comparison.asOneTable();
    }
    output.write(comparison, out);
    if (sources.size() == 1
        && metric.isEmpty()
        && (parameter == null || parameter.equals(Result.VARIANT))) {
      out.print(rankings(comparer, sources.get(0), output));
    }
    out.flush();
    err.print(comparison.warningsText());
    err.flush();
    return gate.apply(comparison, err);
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
          "nothing to compare "
              + first.name()
              + " with: add a candidate, or --by PARAM, benchmark or threads");
    }
    return comparer.byParameter(first, Result.VARIANT, baseline);
  }

  /** A ranking of two would only repeat their row. */
  static String rankings(Comparer comparer, ResultSet source, OutputFormat output) {
    if (output != OutputFormat.TEXT && output != OutputFormat.MARKDOWN) {
      return "";
    }
    List<Ranking> all = Ranking.of(source, comparer);
    List<Ranking> rankings = all.stream().filter(each -> each.entries().size() > 2).toList();
    List<WinnerMap> maps = WinnerMap.of(source, all);
    String text =
        output == OutputFormat.TEXT
            ? RankingText.render(rankings, maps, comparer.tolerance())
            : RankingMarkdown.render(rankings, maps, comparer.tolerance());
    return text.isEmpty() ? "" : "\n" + text;
  }
}
