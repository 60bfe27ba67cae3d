package org.lockbench.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.lockbench.catalog.Catalog;
import org.lockbench.internal.UsageException;
import org.lockbench.locks.internal.Census;
import org.lockbench.locks.internal.LockTable;
import org.lockbench.locks.internal.LockText;
import org.lockbench.results.internal.Json;
import org.lockbench.run.Cell;
import org.lockbench.run.MachineLock;
import org.lockbench.run.Sweep;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "locks",
    mixinStandardHelpOptions = true,
    sortOptions = false,
    description = {
      "Shows who waits for what, as PostgreSQL's wait events do.",
      "For each family of lock and mode it counts the acquisitions in an operation, the share that"
          + " waited, and the time waited. It takes every variant by default."
    },
    footerHeading = "%nExample:%n",
    footer = "  locks pgbench --variants pg9.6,pg17 --threads 1,16 --param script=tpcb")
final class LocksCommand implements Runnable {
  private static final int MAX_SECONDS = 3600;

  private enum Format {
    TEXT,
    JSON
  }

  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "SUBJECT",
      completionCandidates = Candidates.Subjects.class,
      description = "Whose locks to count; see list.")
  private String subject;

  @Mixin private VariantsOption variants;
  @Mixin private SweepOptions sweep;

  @Option(
      names = "--seconds",
      paramLabel = "N",
      description = "How long to count each combination. Default: 1.")
  private int seconds = 1;

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default) or json.")
  private Format format = Format.TEXT;

  @Mixin private PluginOption plugins;

  @Override
  public void run() {
    if (seconds < 1 || seconds > MAX_SECONDS) {
      throw new UsageException("--seconds must be from 1 to " + MAX_SECONDS + ", not " + seconds);
    }
    Catalog catalog = plugins.catalog();
    int cpus = Runtime.getRuntime().availableProcessors();
    List<Cell> asked =
        sweep.sweep(List.of(catalog.subject(subject)), variants.names(), cpus).cells(catalog);
    PrintWriter err = spec.commandLine().getErr();
    List<Cell> cells = Sweep.runnable(asked, Cell::scenario, err);
    Census census = Census.lasting(Duration.ofSeconds(seconds));
    long expected = census.timeForEach().multipliedBy(cells.size()).toSeconds();
    err.println("Expected time: at least " + expected + " s.");
    err.flush();
    MachineLock.holding(err, () -> count(census, cells, spec.commandLine().getOut()));
  }

  /** Text comes table by table, so that a failure loses none of the earlier ones. */
  private void count(Census census, List<Cell> cells, PrintWriter out) {
    List<LockTable> tables = new ArrayList<>();
    for (Cell cell : cells) {
      LockTable table = census.take(cell.scenario());
      tables.add(table);
      if (format == Format.TEXT) {
        out.println(LockText.of(table));
        out.flush();
      }
    }
    if (format == Format.TEXT) {
      LockText.notes(tables).forEach(out::println);
    } else {
      out.print(
          Json.text(
              new LockTable.Json(tables.stream().flatMap(each -> each.rows().stream()).toList())));
    }
    out.flush();
  }
}
