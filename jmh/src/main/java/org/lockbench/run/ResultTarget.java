package org.lockbench.run;

import static java.nio.file.StandardOpenOption.APPEND;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import org.lockbench.internal.UsageException;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Defaults;
import org.openjdk.jmh.runner.options.Options;

/** The file that JMH's {@code -rf} and {@code -rff} ask for. */
record ResultTarget(Path file, ResultFormatType format) {
  /** Fails now if the file could not be written later. */
  static Optional<ResultTarget> of(Options options) {
    if (!options.getResult().hasValue() && !options.getResultFormat().hasValue()) {
      return Optional.empty();
    }
    ResultFormatType format = options.getResultFormat().orElse(Defaults.RESULT_FORMAT);
    String extension = format.toString().toLowerCase(Locale.ROOT);
    Path file = Path.of(options.getResult().orElse(Defaults.RESULT_FILE_PREFIX + "." + extension));
    Path folder = file.toAbsolutePath().resolveSibling("");
    if (Files.isDirectory(file)) {
      throw new UsageException("cannot write " + file + ": it is a folder");
    }
    if (!Files.isDirectory(folder)) {
      throw new UsageException("cannot write " + file + ": its folder does not exist");
    }
    if (!Files.isWritable(Files.exists(file) ? file : folder)) {
      throw new UsageException("cannot write " + file + ": permission denied");
    }
    return Optional.of(new ResultTarget(file, format));
  }

  void write(Collection<RunResult> results) {
    String text = ForkRows.render(format, results);
    try {
      if (isStream()) {
        Files.writeString(file, text, APPEND);
      } else {
        WholeFiles.write(Files.exists(file) ? file.toRealPath() : file, text);
      }
    } catch (IOException e) {
      throw new RunFailure("cannot write " + file + ": " + WholeFiles.reason(e), "", e);
    }
  }

  /**
   * After a failure, renames an earlier run's file, which a script would take for this run's.
   *
   * @return what to tell the user, or nothing
   */
  String setOlderAside() {
    if (!Files.exists(file) || isStream()) {
      return "";
    }
    Path aside = file.resolveSibling(file.getFileName() + ".old");
    for (int copy = 2; Files.exists(aside); copy++) {
      aside = file.resolveSibling(file.getFileName() + ".old" + copy);
    }
    try {
      Files.move(file, aside);
      return "; the earlier " + file + " is now " + aside;
    } catch (IOException e) {
      return "; " + file + " is from an earlier run";
    }
  }

  /** A pipe or device, which a rename would destroy. /dev/stdout may lead to a plain file. */
  private boolean isStream() {
    return Files.exists(file)
        && (!Files.isRegularFile(file) || file.toString().matches("/dev/(std\\w+|fd/\\d+)"));
  }
}
