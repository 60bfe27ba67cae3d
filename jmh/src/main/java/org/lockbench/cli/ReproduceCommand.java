package org.lockbench.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Setting;
import org.lockbench.internal.UsageException;
import org.lockbench.reproduce.Reproduction;
import org.lockbench.run.Cell;
import org.lockbench.run.Prediction;
import org.lockbench.run.Run;
import org.lockbench.run.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "reproduce",
    mixinStandardHelpOptions = true,
    sortOptions = false,
    description = {
      "Runs the mails' experiments, and prints the results beside their figures.",
      "With --unpaired each row gets nine forks by default, as in the pin mail."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  reproduce eviction",
      "  reproduce pin --original-clients",
      "  reproduce --predict --beside results/measured --format markdown"
    })
final class ReproduceCommand implements Runnable {
  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "THREAD",
      description = "eviction, freelist, pin, clog, pgxact or procarray. Default: all.")
  private List<String> threads = new ArrayList<>();

  @Option(
      names = "--original-clients",
      description = "Use the mails' client counts, instead of scaling them to this machine.")
  private boolean originalClients;

  @Option(
      names = "--think-time",
      paramLabel = "UNITS",
      description = "Work units between transactions, or a time such as 80us. Default: 50.")
  private @Nullable String thinkTime;

  @Option(
      names = "--predict",
      description =
          "Run the mails' own client counts on models of their machines, with three seeds. Think"
              + " time then follows their rates for one client.")
  private boolean predict;

  @Option(
      names = "--beside",
      paramLabel = "DIR",
      description =
          "Also show what an earlier reproduce measured or predicted into this folder. May be"
              + " repeated.")
  private List<Path> beside = new ArrayList<>();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (the default) or markdown.")
  private String format = "text";

  @Mixin private JobsOption jobs;
  @Mixin private RunOptions options;
  @Mixin private MethodOptions method;

  @Override
  public void run() {
    Catalog catalog = Catalog.load();
    PrintWriter err = spec.commandLine().getErr();
    Map<String, String> overrides =
        thinkTime == null ? Map.of() : Map.of("thinkTime", Setting.THINK_TIME.canonical(thinkTime));
    boolean asBegun =
        options.resuming() && threads.isEmpty() && !originalClients && overrides.isEmpty();
    if (!format.matches("(?i)text|markdown")) {
      throw new UsageException("--format must be text or markdown, not " + format);
    }
    if (predict && method.anyGiven()) {
      throw new UsageException(
          "--predict measures nothing, so it takes none of --budget, --unpaired, --cpus and --placement");
    }
    if (predict) {
      predict(catalog, overrides, asBegun);
      return;
    }
    if (jobs.given()) {
      throw new UsageException("--jobs needs --predict: forks are measured one at a time");
    }
    IntFunction<List<Cell>> cells =
        cpus ->
            asBegun
                ? List.of()
                : Reproduction.of(threads, cpus, originalClients).cells(catalog, overrides);
    Settings nineRuns = Settings.DEFAULT.withForks(Reproduction.FORKS);
    Run run = options.open(spec, cells, nineRuns, /* latency= */ false, method, catalog);
    presented(Reproduction.of(run.plan(), run.method().cpus()), catalog)
        .measure(run, spec.commandLine().getOut(), err);
  }

  private void predict(Catalog catalog, Map<String, String> overrides, boolean asBegun) {
    int jobCount = jobs.count();
    PrintWriter err = spec.commandLine().getErr();
    Reproduction named = Reproduction.modelled(threads);
    Prediction prediction =
        options.predict(
            spec.name() + " --predict",
            asBegun ? List.of() : named.modelledCells(catalog, overrides),
            named.machines(),
            Settings.DEFAULT.withForks(Prediction.SEEDS),
            /* latency= */ false,
            catalog,
            err);
    List<String> planned = prediction.plan().cells().stream().map(Cell::folder).toList();
    presented(Reproduction.modelled(planned), catalog)
        .predict(prediction, jobCount, spec.commandLine().getOut(), err);
  }

  private Reproduction presented(Reproduction plain, Catalog catalog) {
    Reproduction shown = format.equalsIgnoreCase("markdown") ? plain.inMarkdown() : plain;
    for (Path folder : beside) {
      shown = shown.beside(folder, catalog, spec.commandLine().getErr());
    }
    return shown;
  }
}
