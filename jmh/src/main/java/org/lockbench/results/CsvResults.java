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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads JMH's CSV and SCSV, also after a spreadsheet has saved them again. */
final class CsvResults {
  private static final List<Character> DELIMITERS = List.of(',', ';', '\t', '|');
  private static final List<String> REQUIRED = List.of("benchmark", "mode", "score", "unit");

  /** A sheet made from a text table has its parameters in brackets, before the mode. */
  private static final Pattern PARAM = Pattern.compile("(?is)\uFEFF?param:(.*)|\\((.+)\\)");

  private static final List<String> JMH_COLUMNS =
      List.of("benchmark", "mode", "threads", "samples", "score", "error", "unit");
  private static final Pattern ROW =
      Pattern.compile(
          "\"?[\\p{L}_$][^\\s\",;]*+\"?([,;])\"?(?:thrpt|avgt|sample|ss)\"?\\1\\d++\\1\\d");
  private static final Pattern REMARK_AFTER_UNIT =
      Pattern.compile("(?m)(\"(?:ops/\\w++|\\w++/op)\") ++[^\"\\r\\n,;|\\t][^\"\\r\\n]*+$");

  /** JMH rounds to six decimals, so no error is known to be smaller. */
  private static final double ROUNDING = 1e-6;

  /** A header that is not written is the one that JMH gives to rows without parameters. */
  private record Header(
      Map<String, Integer> columns, Map<String, Integer> params, int width, boolean written) {}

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

  /** The delimiter of a header, or of a row as JMH writes it. "Cnt" is a text table's heading. */
  static Optional<Character> delimiterOfFirstLine(String line) {
    Matcher row = ROW.matcher(line);
    if (row.lookingAt()) {
      return Optional.of(row.group(1).charAt(0));
    }
    if (!line.toLowerCase(Locale.ROOT).contains("benchmark")) {
      return Optional.empty();
    }
    String bare = line.replace("\"", "");
    return DELIMITERS.stream()
        .filter(delimiter -> delimiter == ',' || delimiter == ';' || !line.contains("Cnt"))
        .filter(delimiter -> isHeader(Arrays.asList(bare.split("[" + delimiter + "]", -1))))
        .findFirst();
  }

  /** Takes text whose first line that is not empty is the header, or else a row. */
  static List<Result> parse(
      String file, String text, char delimiter, boolean endsInMidLine, List<String> warnings) {
    CsvResults reader = new CsvResults(file, delimiter);
    String withoutRemarks = REMARK_AFTER_UNIT.matcher(text).replaceAll("$1");
    return reader.results(reader.lines(withoutRemarks, endsInMidLine), warnings);
  }

  private static boolean isHeader(List<String> cells) {
    return cells.stream().map(CsvResults::columnName).toList().containsAll(REQUIRED);
  }

  /** The oldest releases say "mean" for "score", and the error's heading follows the locale. */
  private static String columnName(String heading) {
    String name = TableLine.plain(heading.replace("\uFEFF", "")).toLowerCase(Locale.ROOT);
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
    Header header = header(0, JMH_COLUMNS);
    long next = 1;
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (CSVRecord record : parser) {
        long number = next;
        List<String> cells =
            delimiter == '|' ? record.stream().map(TableLine::plain).toList() : record.toList();
        next += 1 + cells.stream().flatMapToInt(String::chars).filter(c -> c == '\n').count();
        if (isHeader(cells)) {
          header = header(number, cells);
        } else if (!cells.stream().allMatch(CsvResults::isEmptyOrRule)) {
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

  private static boolean isEmptyOrRule(String cell) {
    return cell.chars().allMatch(c -> c == '-' || c == ':' || Character.isWhitespace(c));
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
      Matcher param = PARAM.matcher(heading);
      Integer earlier =
          param.matches() && (param.group(1) != null || !columns.containsKey("mode"))
              ? params.put(param.group(param.group(1) != null ? 1 : 2).strip(), i)
              : columns.put(name, i);
      if (earlier != null) {
        throw UnusableInputException.at(file, line, "two columns are named " + quote(heading));
      }
      width = i + 1;
    }
    return new Header(columns, params, width, line > 0);
  }

  /** A title or a note: words, where a benchmark's name has no spaces. */
  private static boolean isRemark(Line line) {
    List<String> filled = line.cells().stream().filter(cell -> !cell.isBlank()).toList();
    boolean sentence =
        line.cell("benchmark").contains(" ")
            && filled.stream()
                .noneMatch(cell -> Mode.labelled(cell).isPresent() || Units.isSpeed(cell));
    return sentence
        || (filled.size() == 1 && (filled.get(0).contains(" ") || !filled.get(0).contains(".")));
  }

  /** A spreadsheet's row of totals or of units: whole, but without a benchmark, mode and unit. */
  private static boolean isSummary(Line line) {
    return line.cells().size() >= line.header().width()
        && !line.cell("benchmark").contains(".")
        && line.cell("mode").isEmpty()
        && line.cell("unit").isEmpty();
  }

  private List<Result> results(List<Line> lines, List<String> warnings) {
    List<Line> data = lines.stream().filter(line -> !isRemark(line) && !isSummary(line)).toList();
    for (Line line : data) {
      for (String number : List.of(line.cell("score"), line.cell("error"))) {
        Decimals.markShown(number).ifPresent(decimalMarks::add);
      }
    }
    FlatRows rows = new FlatRows(file, false, warnings);
    data.forEach(line -> add(line, rows));
    return rows.results(value -> markOfParam(data, value));
  }

  private void add(Line line, FlatRows rows) {
    String unit = Units.withoutRemark(line.cell("unit"));
    refuseSurplus(line, unit);
    String name = line.cell("benchmark");
    for (String column : Secondaries.isSecondary(name) ? List.of("mode") : REQUIRED) {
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
    if (error >= 0 && Decimals.step(line.cell("score"), '.') >= ROUNDING) {
      error = Math.max(error, ROUNDING);
    }
    Metric metric = new Metric(score, error, unit, List.of());
    boolean predicted = Boolean.parseBoolean(line.cell("predicted"));
    rows.add(
        line.number(),
        new FlatRows.Key(name, mode, threads(line), params, predicted),
        metric,
        Decimals.count(line.cell("samples"), decimalMarks.contains(',') ? ',' : '.'));
  }

  /**
   * Cells beyond the header are a remark, unless they can be what a stray delimiter pushed there.
   */
  private void refuseSurplus(Line line, String unit) {
    Header header = line.header();
    String surplus =
        line.cells().stream()
            .skip(header.width())
            .filter(cell -> !cell.isBlank())
            .findFirst()
            .orElse("");
    boolean endsInUnit = header.columns().getOrDefault("unit", 0) == header.width() - 1;
    boolean unitInPlace = unit.matches("[\\p{L}#%-].*") && !unit.equals("NaN");
    boolean remark = surplus.matches("[<#(/*←].*") || (endsInUnit && header.written());
    if (surplus.isEmpty() || (unitInPlace && remark)) {
      return;
    }
    throw bad(
        line,
        header.written() || !unitInPlace
            ? "more cells than the header has; is a decimal comma not in quotes?"
            : "no header names the parameter " + quote(surplus) + "; copy the file's header too");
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
    return Decimals.parse(cell, Decimals.isAmbiguous(cell) ? markOfFile(line, cell) : '.')
        .orElseThrow(() -> bad(line, "the " + column + " " + quote(cell) + " is not a number"));
  }

  /** Where no score shows the mark, a sheet with commas between cells has decimal points. */
  private char markOfParam(List<Line> data, String value) {
    if (decimalMarks.size() == 1 || (decimalMarks.isEmpty() && delimiter == ',')) {
      return decimalMarks.stream().findFirst().orElse('.');
    }
    return markOfFile(
        data.stream().filter(line -> line.cells().contains(value)).findFirst().orElse(data.get(0)),
        value);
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
