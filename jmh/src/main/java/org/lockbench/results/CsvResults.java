package org.lockbench.results;

import static org.lockbench.results.UnusableInputException.quote;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads JMH's CSV and SCSV, also after a spreadsheet has saved them again. */
final class CsvResults {
  private static final List<Character> DELIMITERS = List.of(',', ';', '\t', '|');
  private static final List<String> REQUIRED = List.of("benchmark", "mode", "score", "unit");
  private static final String PARAM = "param:";

  /** JMH rounds to six decimals, so no error is known to be smaller. */
  private static final double ROUNDING = 1e-6;

  private record Header(Map<String, Integer> columns, Map<String, Integer> params, int width) {}

  private record Line(long number, Header header, List<String> cells) {
    String cell(String column) {
      return at(header.columns().getOrDefault(column, cells.size())).strip();
    }

    String at(int index) {
      return index < cells.size() ? cells.get(index) : "";
    }
  }

  private final String file;
  private final char delimiter;
  private final Set<Character> decimalMarks = new HashSet<>();

  private CsvResults(String file, char delimiter) {
    this.file = file;
    this.delimiter = delimiter;
  }

  static Optional<Character> delimiterOfHeader(String line) {
    if (!line.toLowerCase(Locale.ROOT).contains("benchmark")) {
      return Optional.empty();
    }
    String bare = line.replace("\"", "");
    return DELIMITERS.stream()
        .filter(delimiter -> isHeader(Arrays.asList(bare.split("[" + delimiter + "]", -1))))
        .findFirst();
  }

  /** Takes text whose first line that is not empty is the header. */
  static List<Result> parse(String file, String text, char delimiter, boolean endsInMidLine) {
    CsvResults reader = new CsvResults(file, delimiter);
    return reader.results(reader.lines(text, endsInMidLine));
  }

  private static boolean isHeader(List<String> cells) {
    return cells.stream().map(CsvResults::columnName).toList().containsAll(REQUIRED);
  }

  /** The oldest releases say "mean" for "score", and the error's heading follows the locale. */
  private static String columnName(String heading) {
    String name = heading.replace("\uFEFF", "").strip().toLowerCase(Locale.ROOT);
    if (name.startsWith("score error") || name.startsWith("mean error")) {
      return "error";
    }
    return name.equals("mean") ? "score" : name;
  }

  private List<Line> lines(String text, boolean endsInMidLine) {
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(delimiter)
            .setIgnoreEmptyLines(false)
            .setIgnoreSurroundingSpaces(true)
            .get();
    List<Line> lines = new ArrayList<>();
    Header header = null;
    long next = 1;
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (CSVRecord record : parser) {
        long number = next;
        List<String> cells = record.toList();
        next += 1 + cells.stream().flatMapToInt(String::chars).filter(c -> c == '\n').count();
        if (isHeader(cells)) {
          header = header(number, cells);
        } else if (header != null && !cells.stream().allMatch(String::isBlank)) {
          lines.add(new Line(number, header, cells));
        }
      }
    } catch (IOException | UncheckedIOException e) {
      throw UnusableInputException.at(
          file, next, "a quoted cell is not closed properly; is the file cut off?");
    }
    if (endsInMidLine && !lines.isEmpty()) {
      Line last = lines.get(lines.size() - 1);
      if (last.cells().size() < last.header().width() && !isRemark(last)) {
        throw bad(last, "the row is cut off");
      }
    }
    return lines;
  }

  private Header header(long line, List<String> cells) {
    Map<String, Integer> columns = new HashMap<>();
    Map<String, Integer> params = new HashMap<>();
    int width = 0;
    for (int i = 0; i < cells.size(); i++) {
      String name = columnName(cells.get(i));
      String heading = cells.get(i).strip();
      if (name.isEmpty()) {
        continue;
      }
      Integer earlier =
          name.startsWith(PARAM)
              ? params.put(heading.substring(heading.indexOf(':') + 1).strip(), i)
              : columns.put(name, i);
      if (earlier != null) {
        throw UnusableInputException.at(file, line, "two columns are named " + quote(heading));
      }
      width = i + 1;
    }
    return new Header(columns, params, width);
  }

  /** A title or a note: one cell of words, where a benchmark's name has no spaces. */
  private static boolean isRemark(Line line) {
    List<String> filled = line.cells().stream().filter(cell -> !cell.isBlank()).toList();
    return filled.size() == 1 && (filled.get(0).contains(" ") || !filled.get(0).contains("."));
  }

  /** A spreadsheet's row of totals or of units: whole, but without a benchmark, mode and unit. */
  private static boolean isSummary(Line line) {
    return line.cells().size() >= line.header().width()
        && !line.cell("benchmark").contains(".")
        && line.cell("mode").isEmpty()
        && line.cell("unit").isEmpty();
  }

  private List<Result> results(List<Line> lines) {
    List<Line> data = lines.stream().filter(line -> !isRemark(line) && !isSummary(line)).toList();
    for (Line line : data) {
      for (String number : List.of(line.cell("score"), line.cell("error"))) {
        if (Decimals.showsMark(number)) {
          decimalMarks.add(Decimals.mark(number));
        }
      }
    }
    FlatRows rows = new FlatRows(file, false);
    data.forEach(line -> add(line, rows));
    return rows.results();
  }

  private void add(Line line, FlatRows rows) {
    if (line.cells().stream().skip(line.header().width()).anyMatch(cell -> !cell.isBlank())) {
      throw bad(line, "more cells than the header has; is a decimal comma not in quotes?");
    }
    String name = line.cell("benchmark");
    for (String column : FlatRows.isSecondary(name) ? List.of("mode") : REQUIRED) {
      if (line.cell(column).isEmpty() && !column.equals("score")) {
        throw bad(line, "the row has no " + column + "; is it cut off?");
      }
    }
    Mode mode =
        Mode.labelled(line.cell("mode"))
            .orElseThrow(() -> bad(line, "unknown mode " + quote(line.cell("mode"))));
    Map<String, String> params = new HashMap<>();
    line.header().params().forEach((param, index) -> params.put(param, line.at(index)));
    params.values().removeIf(String::isEmpty);
    double score = number(line, "score");
    double error = number(line, "error");
    if (error >= 0 && Decimals.step(line.cell("score")) >= ROUNDING) {
      error = Math.max(error, ROUNDING);
    }
    Metric metric = new Metric(score, error, line.cell("unit"), List.of());
    boolean predicted = Boolean.parseBoolean(line.cell("predicted"));
    rows.add(line.number(), new FlatRows.Key(name, mode, threads(line), params, predicted), metric);
  }

  private int threads(Line line) {
    if (line.cell("threads").isEmpty()) {
      return Result.UNKNOWN_THREADS;
    }
    double count = number(line, "threads");
    if (count < 1 || count != (int) count) {
      throw bad(line, "threads is " + quote(line.cell("threads")) + ", not a count");
    }
    return (int) count;
  }

  private double number(Line line, String column) {
    String cell = line.cell(column);
    if (cell.isEmpty()) {
      return Double.NaN;
    }
    return Decimals.parse(
            cell, Decimals.isAmbiguous(cell) ? markOfFile(line, cell) : Decimals.mark(cell))
        .orElseThrow(() -> bad(line, "the " + column + " " + quote(cell) + " is not a number"));
  }

  private char markOfFile(Line line, String cell) {
    if (decimalMarks.size() == 1) {
      return decimalMarks.iterator().next();
    }
    if (decimalMarks.isEmpty() && delimiter == ',' && Decimals.mark(cell) == '.') {
      return '.';
    }
    throw bad(
        line,
        quote(cell)
            + " is ambiguous: its separator could mark decimals or thousands; save the scores with"
            + " six decimals");
  }

  private UnusableInputException bad(Line line, String cause) {
    return UnusableInputException.at(file, line.number(), cause);
  }
}
