package org.lockbench.results;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the text tables of a file, each with the console log that may lead up to it. */
final class TextResults {
  private final String file;
  private final List<String> warnings;
  private final List<Result> results = new ArrayList<>();
  private ConsoleLog log = new ConsoleLog();
  private @Nullable TextTable table;

  private TextResults(String file, List<String> warnings) {
    this.file = file;
    this.warnings = warnings;
  }

  static List<Result> parse(
      String file, List<String> lines, boolean endsInMidLine, List<String> warnings) {
    TextResults reader = new TextResults(file, warnings);
    for (int i = 0; i < lines.size(); i++) {
      reader.read(i + 1, tidy(lines.get(i)), endsInMidLine && i == lines.size() - 1);
    }
    reader.finishRun(lines.size());
    return reader.results;
  }

  static boolean startsAt(String line) {
    return TextTable.isHeader(tidy(line)) || ConsoleLog.isStart(tidy(line));
  }

  /** Text copied from a web page is padded with no-break spaces. */
  private static String tidy(String line) {
    return line.replace('\u00a0', ' ').strip();
  }

  private void read(int number, String line, boolean unfinished) {
    boolean header = TextTable.isHeader(line);
    if (table != null && (header || ConsoleLog.isStart(line))) {
      finishRun(number - 1);
    }
    if (header) {
      table = new TextTable(file, line);
    } else if (table != null) {
      table.read(number, line, unfinished);
    } else {
      log.read(line);
    }
  }

  private void finishRun(int lastLine) {
    List<Result> rows = table == null ? List.of() : table.results();
    if (table == null && !log.isComplete()) {
      throw UnusableInputException.at(
          file, lastLine, "the log is cut off before its table of results");
    }
    if (rows.size() < log.finishedBenchmarks()) {
      throw UnusableInputException.at(
          file,
          lastLine,
          "the table is cut off: it has %s of the log's %s results"
              .formatted(rows.size(), log.finishedBenchmarks()));
    }
    log.failures().forEach(name -> warnings.add(file + ": a fork of " + name + " failed"));
    results.addAll(log.complete(rows));
    log = new ConsoleLog();
    table = null;
  }
}
