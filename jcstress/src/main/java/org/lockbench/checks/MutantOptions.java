package org.lockbench.checks;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.lockbench.catalog.Catalog;
import org.lockbench.checks.internal.mutants.Build;
import org.lockbench.checks.internal.mutants.Campaign;
import org.lockbench.internal.UsageException;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** The options that try generated mutants in place of the ordinary run. */
final class MutantOptions {
  @Option(
      names = "--mutants",
      description = "Plant generated bugs in the variants, and fail if the checks miss one.")
  private boolean all;

  @Option(
      names = "--mutant",
      paramLabel = "TEXT",
      description = "The same, but only for the mutants whose names contain this text.")
  private String text = "";

  @Option(
      names = "--minutes",
      paramLabel = "N",
      description = "Stop trying mutants after N minutes. The next run goes on from there.")
  private int minutes;

  boolean wanted() {
    return all || !text.isBlank();
  }

  void check(Selection selection, Catalog catalog) {
    if (minutes < 0) {
      throw new UsageException("--minutes cannot be negative: " + minutes);
    }
    if (minutes > 0 && !wanted()) {
      throw new UsageException("--minutes limits only a run with --mutants");
    }
    Selection plain = new Selection(selection.subjects(), List.of(), List.of(), "", false);
    if (wanted() && !(selection.equals(plain) && catalog.pluginJars().isEmpty())) {
      throw new UsageException(
          "mutants are judged by all the plain checks of the built-in variants,"
              + " so leave out --variant, --check, --bug, --plugin and --deep");
    }
  }

  int run(Project project, Catalog catalog, List<String> subjects) throws InterruptedException {
    Instant deadline = minutes == 0 ? Instant.MAX : Instant.now().plus(Duration.ofMinutes(minutes));
    try {
      Campaign campaign =
          new Campaign(
              new MutantChecks(project, catalog),
              new Campaign.Request(subjects, text.strip(), deadline),
              new Build(Project.sourcesJar(), Project.locationOf(Project.class)),
              project.output().resolveSibling("mutants.jsonl"));
      boolean passed = campaign.run(project.output(), System.err, System.out);
      return passed ? ExitCode.OK : ExitCode.SOFTWARE;
    } catch (UsageException | IOException e) {
      System.err.println("error: " + e.getMessage());
      return e instanceof UsageException ? ExitCode.USAGE : ExitCode.SOFTWARE;
    }
  }
}
