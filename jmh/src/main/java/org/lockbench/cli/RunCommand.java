package org.lockbench.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import org.lockbench.benchmarks.internal.Launcher;
import org.lockbench.catalog.Catalog;
import org.lockbench.compare.Comparer;
import org.lockbench.internal.UsageException;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;
import org.lockbench.run.Cell;
import org.lockbench.run.Run;
import org.lockbench.run.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = Run.COMMAND,
    mixinStandardHelpOptions = true,
    sortOptions = false,
    description = {
      "Measures variants in JVMs that take turns, says which are better, and ranks them.",
      "It takes all variants by default. Each is compared with the subject's \"before\", or else with the first one named."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  run pin",
      "  run lwlock --variants spinlock,atomic --threads 1,2,8 --param writePercent=0,50",
      "  run readmostly --param holdTime=200ns --param thinkTime=1us --threads 2,8,32",
      "  run pin --variants cas --java /jdk17/bin/java --java /jdk25/bin/java",
      "  run --resume results/20260301-142233-run --budget 15m"
    })
final class RunCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Mixin private ScenarioOptions scenarios;
  @Mixin private RunOptions options;
  @Mixin private MethodOptions method;
  @Mixin private JvmOptions jvms;
  @Mixin private VirtualThreadsOption virtualThreads;
  @Mixin private GateOptions gate;
  @Mixin private PluginOption plugins;

  @Override
  public Integer call() {
    gate.check();
    virtualThreads.check(method);
    Catalog catalog = plugins.catalog();
    PrintWriter err = spec.commandLine().getErr();
    Run run =
        options.open(
            spec,
            cpus -> virtualThreads.suitable(cells(catalog, cpus), scenarios.namesVariants(), err),
            Settings.DEFAULT,
            scenarios.latency(),
            method,
            catalog,
            virtualThreads.applyTo(jvms.launchers()));
    boolean byJvm = run.method().launchers().size() > 1;
    if (gate.given() && !byJvm && !hasRivals(run.plan().cells())) {
      throw new UsageException("a gate needs two variants of a subject to compare, or two JVMs");
    }
    new RunTables(spec.commandLine().getOut(), err).measure(run);
    if (!gate.given()) {
      return ExitCode.OK;
    }
    ResultSet results = ResultSet.read(run.folder());
    return gate.apply(
        Comparer.DEFAULT.byParameter(results, byJvm ? Launcher.PARAMETER : Result.VARIANT, null),
        err);
  }

  private static boolean hasRivals(List<Cell> cells) {
    return cells.stream().map(cell -> List.of(cell.folder(), cell.file())).distinct().count()
        > cells.stream().map(Cell::folder).distinct().count();
  }

  private List<Cell> cells(Catalog catalog, int cpus) {
    return options.resuming() && !scenarios.anyChosen()
        ? List.of()
        : scenarios.cells(catalog, cpus);
  }
}
