package org.lockbench.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lockbench.internal.UsageException;
import org.lockbench.results.ResultSet;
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
      description =
          "Compare the values of this parameter, rather than the files or variants. Also benchmark,"
              + " for a class's methods, or threads.")
  private @Nullable String parameter;

  @Option(
      names = "--baseline",
      paramLabel = "VALUE",
      description =
          "The value to compare the others with. Default: the run's baseline, or the first.")
  private @Nullable String baseline;

  @Option(
      names = "--rename",
      paramLabel = "OLD=NEW",
      description = "Replace this text in the baseline's benchmark names. May be repeated.")
  private List<String> renames = new ArrayList<>();

  /** The files or folders, with the baseline's benchmarks renamed. */
  List<ResultSet> read() {
    for (String rename : renames) {
      if (rename.indexOf('=') < 1) {
        throw new UsageException("--rename takes OLD=NEW, not " + rename);
      }
      if (paths.size() < 2) {
        throw new UsageException("--rename changes the first of several files, but there is one");
      }
    }
    List<ResultSet> sources = new ArrayList<>(paths.stream().map(ResultSet::read).toList());
    renames.forEach(rename -> sources.set(0, renamed(sources.get(0), rename)));
    return sources;
  }

  private static ResultSet renamed(ResultSet source, String rename) {
    String[] texts = rename.split("=", 2);
    List<String> warnings = new ArrayList<>(source.warnings());
    if (source.rows().stream().noneMatch(row -> row.benchmark().contains(texts[0]))) {
      warnings.add("--rename changes nothing: no benchmark of the baseline has " + texts[0]);
    }
    return new ResultSet(
        source.name(),
        source.folder(),
        source.rows().stream()
            .map(row -> row.withBenchmark(row.benchmark().replace(texts[0], texts[1])))
            .toList(),
        source.host(),
        source.run(),
        source.published(),
        warnings);
  }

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
