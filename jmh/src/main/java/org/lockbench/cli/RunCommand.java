package org.lockbench.cli;

import java.io.PrintWriter;
import java.util.List;
import org.lockbench.catalog.Catalog;
import org.lockbench.run.Cell;
import org.lockbench.run.Run;
import org.lockbench.run.Settings;
import picocli.CommandLine.Command;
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
      "  run --resume results/20260301-142233-run --budget 15m"
    })
final class RunCommand implements Runnable {
  @Spec private CommandSpec spec;

  @Mixin private ScenarioOptions scenarios;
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
                spec,
                cpus -> cells(catalog, cpus),
                Settings.DEFAULT,
                scenarios.latency(),
                method,
                catalog));
  }

  private List<Cell> cells(Catalog catalog, int cpus) {
    return options.resuming() && !scenarios.anyChosen()
        ? List.of()
        : scenarios.cells(catalog, cpus);
  }
}
