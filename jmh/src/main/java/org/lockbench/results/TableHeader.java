package org.lockbench.results;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.lockbench.results.TableLine.Word;

/** The columns of a text table, and how the words of a row fall into its parameters. */
final class TableHeader {
  /** Stands in for the header of rows that were pasted without one. */
  static final TableHeader NONE = new TableHeader(TableLine.of(""), 0, List.of(), "cnt");

  static final String NO_VALUE = "N/A";

  /** The headings from the mode to the unit, as any release or editor spells them. */
  private static final Pattern FIGURES =
      Pattern.compile(
          "mode ((?:thr |threads )?(?:cnt |samples |count )?(?:score|mean) "
              + "(?:(?:± |score |mean )?error (?:\\(99.9%\\) )?)?)units?(?: |$)");

  private static final Pattern LOOKALIKE =
      Pattern.compile("\\bBenchmark\\b(?=.*\\bScore\\b)(?=.*\\bUnits\\b)");
  private static final Pattern PARAM = Pattern.compile("\\((.+)\\)|Param: ?(.+)");

  private record Param(String name, Word heading) {}

  private final TableLine line;
  private final int mode;
  private final List<Param> params;
  private final String figures;

  private TableHeader(TableLine line, int mode, List<Param> params, String figures) {
    this.line = line;
    this.mode = mode;
    this.params = params;
    this.figures = figures.replaceAll("samples|count", "cnt");
  }

  /** Whatever follows the heading of the units is passed over, so it must be no parameter. */
  static Optional<TableHeader> of(TableLine line) {
    if (!line.word(0).equalsIgnoreCase("Benchmark")) {
      return Optional.empty();
    }
    List<String> headings =
        line.words().stream().map(word -> word.text().toLowerCase(Locale.ROOT)).toList();
    for (int mode = 1; mode < headings.size(); mode++) {
      String rest =
          headings.get(mode).equals("mode")
              ? String.join(" ", headings.subList(mode, headings.size()))
              : "";
      Matcher figures = FIGURES.matcher(rest);
      int found = mode;
      Optional<List<Param>> params =
          figures.lookingAt() && !rest.contains("param:") ? params(line, mode) : Optional.empty();
      if (params.isPresent()) {
        return params.map(named -> new TableHeader(line, found, named, figures.group(1)));
      }
    }
    return Optional.empty();
  }

  /** Whether a line that is no header was meant as one, so that rows below it mean other things. */
  static boolean isLookalike(TableLine line) {
    List<String> words = line.words().stream().map(Word::text).toList();
    return words.contains("Benchmark")
        && words.stream().filter(word -> word.matches("\\p{Ll}+")).count() * 2 < words.size()
        && LOOKALIKE
            .matcher(String.join(" ", words.subList(words.indexOf("Benchmark"), words.size())))
            .lookingAt();
  }

  /** A parameter's heading is in brackets, or has a cell to itself. */
  private static Optional<List<Param>> params(TableLine line, int mode) {
    List<Word> words = line.words();
    boolean cells = words.get(mode).cell() > words.get(mode - 1).cell();
    List<Param> params = new ArrayList<>();
    for (int first = 1, last = 1; last < mode; last++) {
      String heading = line.span(first, last);
      Matcher param = PARAM.matcher(heading);
      if (param.matches() && param.group(1) != null) {
        params.add(new Param(param.group(1), words.get(last)));
      } else if (!cells || words.get(first).cell() == 0) {
        return Optional.empty();
      } else if (words.get(last + 1).cell() > words.get(last).cell()) {
        params.add(new Param(param.matches() ? param.group(2) : heading, words.get(last)));
      } else {
        continue;
      }
      first = last + 1;
    }
    boolean distinct = params.stream().map(Param::name).distinct().count() == params.size();
    return distinct ? Optional.of(params) : Optional.empty();
  }

  List<String> paramNames() {
    return params.stream().map(Param::name).toList();
  }

  boolean hasThreads() {
    return figures.startsWith("thr");
  }

  boolean hasCount() {
    return figures.contains("cnt");
  }

  boolean hasError() {
    return figures.contains("error");
  }

  /** Whether a row has put its score where the counts are, or its count where the scores are. */
  boolean contradicts(TableLine row, int rowMode, Figures read) {
    if (!hasCount() || hasThreads() || !linesUp(row, rowMode)) {
      return false;
    }
    int first = column(row.words().get(rowMode + 1));
    return read.count().isEmpty()
        ? first == column(line.words().get(mode + 1))
            && read.score().matches("\\d+")
            && read.error().isEmpty()
        : first == column(line.words().get(mode + 2)) && hasCells();
  }

  /** The values between a row's name and its mode, if just one reading fits. */
  Optional<List<String>> values(TableLine row, int rowMode) {
    int count = params.size();
    Optional<List<String>> aligned =
        linesUp(row, rowMode) ? byColumn(row, rowMode) : Optional.empty();
    if (aligned.isPresent()) {
      return aligned;
    }
    // A value ends at each word, or else only where it must: at the mode, a wide gap or an N/A.
    int[] ends =
        IntStream.range(1, rowMode)
            .filter(
                i ->
                    i == rowMode - 1
                        || count == rowMode - 1
                        || (count > 1 && row.standsApart(i + 1))
                        || row.words().get(i + 1).cell() > row.words().get(i).cell()
                        || row.word(i).equals(NO_VALUE)
                        || row.word(i + 1).equals(NO_VALUE))
            .toArray();
    return ends.length != count
        ? Optional.empty()
        : Optional.of(
            IntStream.range(0, count)
                .mapToObj(i -> row.span(i == 0 ? 1 : ends[i - 1] + 1, ends[i]))
                .toList());
  }

  /** Each value ends where its heading ends, and may be empty. */
  private Optional<List<String>> byColumn(TableLine row, int rowMode) {
    List<String> values = new ArrayList<>(Collections.nCopies(params.size(), ""));
    int first = 1;
    for (int i = 0; i < params.size(); i++) {
      int column = column(params.get(i).heading());
      int end = first;
      while (end < rowMode && column(row.words().get(end)) <= column) {
        end++;
      }
      if (end > first) {
        Word start = row.words().get(first);
        boolean spills =
            hasCells()
                ? start.cell() != column
                : i > 0 && start.start() <= params.get(i - 1).heading().end();
        if (spills || column(row.words().get(end - 1)) != column) {
          return Optional.empty();
        }
        values.set(i, row.span(first, end - 1));
      } else if (hasCells()) {
        values.set(i, NO_VALUE);
      }
      first = end;
    }
    return first == rowMode ? Optional.of(values) : Optional.empty();
  }

  private boolean linesUp(TableLine row, int rowMode) {
    return mode > 0 && column(row.words().get(rowMode)) == column(line.words().get(mode));
  }

  /** Tabs that merely pad a line do not give each heading the next cell. */
  private boolean hasCells() {
    return line.words().get(mode).cell() == params.size() + 1;
  }

  private int column(Word word) {
    return hasCells() ? word.cell() : word.end();
  }
}
