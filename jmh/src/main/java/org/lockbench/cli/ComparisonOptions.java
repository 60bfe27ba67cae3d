package org.lockbench.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lockbench.internal.UsageException;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code diff} and {@code report} compare. */
final class ComparisonOptions {
  @Parameters(
      arity = "1..*",
      paramLabel = "RESULTS",
      description =
          "Files or run folders. Of several, the first is the baseline. One alone is compared by"
              + " variant.")
  private List<Path> paths;

  @Option(
      names = "--by",
      paramLabel = "PARAM",
      description = "Compare the values of this parameter, rather than the files or variants.")
  private @Nullable String parameter;

  @Option(
      names = "--baseline",
      paramLabel = "VALUE",
      description =
          "The value to compare the others with. Default: the run's baseline, or the first.")
  private @Nullable String baseline;

  List<Path> paths() {
    return paths;
  }

  @Nullable String parameter() {
    return parameter;
  }

  @Nullable String baseline() {
    return baseline;
  }

  void requireParameterForBaseline() {
    if (parameter == null && baseline != null) {
      throw new UsageException("--baseline names a value of --by PARAM, which is missing");
    }
  }
}
