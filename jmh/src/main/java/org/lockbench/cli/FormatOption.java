package org.lockbench.cli;

import java.util.Arrays;
import java.util.Iterator;
import java.util.Locale;
import org.lockbench.compare.OutputFormat;
import org.lockbench.internal.UsageException;
import picocli.CommandLine.Option;

/** {@code --format}, for the commands that print a comparison. */
final class FormatOption {
  static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Arrays.stream(OutputFormat.values())
          .map(format -> format.name().toLowerCase(Locale.ROOT))
          .iterator();
    }
  }

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      completionCandidates = Names.class,
      description = "text (the default), markdown, csv or json.")
  private String name = "text";

  OutputFormat chosen() {
    return Arrays.stream(OutputFormat.values())
        .filter(known -> known.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () -> new UsageException("--format must be text, markdown, csv or json, not " + name));
  }
}
