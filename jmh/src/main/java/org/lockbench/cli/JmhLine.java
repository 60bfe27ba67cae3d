package org.lockbench.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.lockbench.benchmarks.Forks;
import org.lockbench.catalog.Catalog;
import org.lockbench.internal.UsageException;
import org.lockbench.run.Passthrough;

/**
 * A line that begins with no command, and so is JMH's. Only once JMH has refused it do we ask what
 * else its first word may have meant, so a hint never takes a working line away.
 */
record JmhLine(List<String> arguments, Collection<String> commands, Catalog catalog) {
  void run(PrintWriter err) throws IOException {
    try {
      parsed(err).run(catalog);
    } catch (UsageException refused) {
      throw hint().map(better -> new UsageException(better, refused)).orElse(refused);
    }
  }

  private Passthrough parsed(PrintWriter err) {
    try {
      return new Passthrough(arguments, err);
    } catch (IllegalStateException unknownMode) {
      // JMH's parser has an exception for bad usage, but throws this one for -bm.
      throw new UsageException(String.valueOf(unknownMode.getMessage()), unknownMode);
    }
  }

  private Optional<String> hint() {
    String first = arguments.get(0);
    if (catalog.subjects().stream().anyMatch(subject -> subject.name().equals(first))) {
      // A subject with JMH's flags alone is for JMH's line to explain.
      return arguments.stream().anyMatch(word -> word.startsWith("--"))
          ? Optional.of(
              "'%s' is a subject; use `run %s` with these options".formatted(first, first))
          : Optional.empty();
    }
    List<String> benchmarks = catalog.subjects().stream().map(Forks::benchmark).toList();
    if (!first.matches("\\w[\\w-]*")
        || benchmarks.stream().anyMatch(each -> each.contains(first))) {
      return Optional.empty();
    }
    Map<String, String> lines = new LinkedHashMap<>();
    commands.forEach(command -> lines.put(command, command));
    catalog.subjects().forEach(each -> lines.putIfAbsent(each.name(), "`run " + each + "`"));
    benchmarks.stream()
        .map(name -> name.replaceFirst(".*\\.(.+)\\.\\w+", "$1"))
        .forEach(type -> lines.put(type, type));
    return Spelling.nearest(first, lines.keySet())
        .map(lines::get)
        .map(
            meant ->
                "'"
                    + first
                    + "' is no command and matches no benchmark"
                    + Spelling.question(meant));
  }
}
