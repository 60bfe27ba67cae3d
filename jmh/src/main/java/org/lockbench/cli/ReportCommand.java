package org.lockbench.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.lockbench.report.Report;
import org.lockbench.results.PlainText;
import org.lockbench.results.ResultSet;
import org.lockbench.results.UnusableInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "report",
    mixinStandardHelpOptions = true,
    sortOptions = false,
    description = "Draws JMH result files or run folders on one HTML page that works offline.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  report RUN --out run.html",
      "  report before.json after.json --out change.html",
      "  report jmh-result.json --by library --out libraries.html"
    })
final class ReportCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Mixin private ComparisonOptions compared;

  @Option(names = "--out", required = true, paramLabel = "FILE", description = "The page to write.")
  private Path out;

  @Override
  public Integer call() {
    compared.requireParameterForBaseline();
    try {
      Report.write(sources(), compared.parameter(), compared.baseline(), out);
    } catch (IOException e) {
      throw new UnusableInputException(String.valueOf(e.getMessage()));
    }
    spec.commandLine().getOut().println(PlainText.of(out.toString()));
    return ExitCode.OK;
  }

  /** Named without the folder that they share: pages get passed on, and it may name the user. */
  private List<ResultSet> sources() {
    List<Path> paths = compared.paths();
    List<Path> whole = paths.stream().map(path -> path.toAbsolutePath().normalize()).toList();
    Path shared = whole.get(0).getParent();
    for (Path path : whole) {
      while (shared != null && (!path.startsWith(shared) || path.equals(shared))) {
        shared = shared.getParent();
      }
    }
    List<ResultSet> sources = new ArrayList<>(compared.read());
    for (int i = 0; i < paths.size(); i++) {
      Path name = shared == null ? paths.get(i) : shared.relativize(whole.get(i));
      sources.set(i, sources.get(i).named(name.toString()));
    }
    return sources;
  }
}
