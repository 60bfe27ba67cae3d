package org.lockbench.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.internal.UsageException;
import org.lockbench.profile.Clock;
import org.lockbench.profile.Profiling;
import org.lockbench.run.Cell;
import org.lockbench.run.OutputFolders;
import org.lockbench.run.Sweep;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "profile",
    mixinStandardHelpOptions = true,
    sortOptions = false,
    description = {
      "Draws a flame graph for each variant, and their differences.",
      "Prints the top frames and the time spent spinning, parked and working.",
      "It takes before and after by default, and one value for each parameter. The first variant is the baseline."
    },
    footerHeading = "%nExample:%n",
    footer = "  profile lwlock --variants spinlock,atomic --threads 4 --param writePercent=20")
final class ProfileCommand implements Runnable {
  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "SUBJECT",
      completionCandidates = Candidates.Subjects.class,
      description = "What to profile; see list.")
  private String subjectName;

  @Mixin private VariantsOption variants;

  @Option(
      names = "--event",
      paramLabel = "EVENT",
      description = "wall (the default) counts waiting too; cpu counts only running.")
  private Clock clock = Clock.WALL;

  @Option(names = "--threads", paramLabel = "N", description = "Default: max, one for each CPU.")
  private String threads = "max";

  @Mixin private ParamOption assignments;

  @Option(
      names = "--seconds",
      paramLabel = "N",
      description = "How long to sample each variant. Default: 5.")
  private int seconds = 5;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "A new folder for the graphs. Default: results/DATE-TIME-profile.")
  private @Nullable Path out;

  @Mixin private PluginOption plugins;

  @Override
  public void run() {
    Catalog catalog = plugins.catalog();
    Subject<?> subject = catalog.subject(subjectName);
    Map<String, List<String>> parameters = assignments.values();
    parameters.forEach(
        (name, values) -> {
          if (values.size() > 1) {
            throw new UsageException("profile takes one value for " + name);
          }
        });
    Sweep sweep =
        new Sweep(
            List.of(subject),
            variants.names().isEmpty()
                ? List.of(subject.before(), subject.after())
                : variants.names(),
            List.of(SweepValues.threads(threads)),
            parameters);
    new Profiling(clock, seconds, spec.commandLine().getOut(), spec.commandLine().getErr())
        .run(
            sweep.cells(catalog).stream().map(Cell::scenario).toList(),
            out == null ? OutputFolders.fresh("profile") : out);
  }
}
