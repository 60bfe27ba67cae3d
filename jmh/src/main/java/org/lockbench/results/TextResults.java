package org.lockbench.results;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the text tables of a file, each with the console log that may lead up to it. */
final class TextResults {
  private static final Pattern NO_BREAK_THOUSANDS = Pattern.compile("(?<=\\d)\u00a0(?=\\d{3})");

  private final String file;
  private final List<String> warnings;
  private final List<Result> results = new ArrayList<>();
  private ConsoleLog log = new ConsoleLog();
  private TextTable table;
  private boolean recognised;

  private TextResults(String file, List<String> warnings) {
    this.file = file;
    this.warnings = warnings;
    table = new TextTable(file, TableHeader.NONE, warnings);
  }

  /** Gives nothing for text that has no log, header or row. */
  static Optional<List<Result>> parse(
      String file, List<String> lines, boolean endsInMidLine, List<String> warnings) {
    TextResults reader = new TextResults(file, warnings);
    for (int i = 0; i < lines.size(); i++) {
      reader.read(i + 1, tidy(lines.get(i)), endsInMidLine && i == lines.size() - 1);
    }
    reader.finishRun(lines.size());
    return reader.recognised ? Optional.of(reader.results) : Optional.empty();
  }

  static boolean startsAt(String line) {
    return ConsoleLog.isStart(tidy(line)) || TableHeader.of(TableLine.of(tidy(line))).isPresent();
  }

  /**
   * Web pages pad with no-break spaces. Among plain spaces, one within a number parts thousands.
   */
  private static String tidy(String line) {
    String text = line.replace("\uFEFF", "").replace("\u200b", "").strip();
    if (text.indexOf('\u00a0') >= 0 && (text.contains(" ") || text.contains("\t"))) {
      text = NO_BREAK_THOUSANDS.matcher(text).replaceAll("\u202f");
    }
    return text.replace('\u00a0', ' ').strip();
  }

  private void read(int number, String text, boolean unfinished) {
    if (!table.isAbsent() && ConsoleLog.isStart(text)) {
      finishRun(number - 1);
    }
    if (table.isAbsent()) {
      log.read(text);
    }
    // While benchmarks run, they may print anything.
    boolean running = table.isAbsent() && log.hasStarted() && !log.isComplete();
    if (running && !text.contains("Benchmark")) {
      return;
    }
    TableLine line = TableLine.of(text);
    Optional<TableHeader> header = TableHeader.of(line);
    if (header.isPresent()) {
      if (!table.isAbsent()) {
        finishRun(number - 1);
      }
      table = new TextTable(file, header.get(), warnings);
    } else if (!running && TableHeader.isLookalike(line)) {
      throw UnusableInputException.at(
          file,
          number,
          "the header's columns must be Benchmark, any (parameters), Mode, Cnt, Score, Error and"
              + " Units; others may only follow these");
    } else if (!running) {
      table.read(number, line, unfinished);
    }
  }

  private void finishRun(int lastLine) {
    if (table.isAbsent() && log.hasStarted() && !log.isComplete()) {
      throw UnusableInputException.at(
          file, lastLine, "the log is cut off before its table of results");
    }
    List<Result> rows = table.results(log.finishedBenchmarks() > 0);
    if (rows.size() < log.finishedBenchmarks()) {
      throw UnusableInputException.at(
          file,
          lastLine,
          "the table is cut off: it has %s of the log's %s results"
              .formatted(rows.size(), log.finishedBenchmarks()));
    }
    log.failures().forEach(name -> warnings.add(file + ": a fork of " + name + " failed"));
    results.addAll(log.complete(rows));
    recognised |= log.hasStarted() || !table.isAbsent();
    log = new ConsoleLog();
    table = new TextTable(file, TableHeader.NONE, warnings);
  }
}
