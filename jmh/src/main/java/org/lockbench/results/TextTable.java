package org.lockbench.results;

import static org.lockbench.results.UnusableInputException.quote;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One text table. A row is a name, the header's parameters, a mode and {@link Figures}. Any other
 * line is passed over as prose, unless it looks like a damaged row.
 */
final class TextTable {
  /** Java's names, and those that we give a subject with a hyphen: Bounded-queueBenchmark. */
  private static final Pattern NAME = Pattern.compile("[\\p{L}_$][\\p{L}\\p{N}_$.-]*+");

  private static final Pattern FIGURE = Pattern.compile("[-+±≈~]?\\p{Nd}.*|[±≈~]|NaN");

  /** A count, score, sign, error and unit. */
  private static final int WORDS_TO_UNIT = 5;

  record Row(int line, FlatRows.Key key, Figures figures) {}

  private final String file;
  private final TableHeader header;
  private final List<String> paramNames;
  private final List<Row> rows = new ArrayList<>();
  private final List<String> warnings;

  /** Whether nothing but empty lines and rules has come since the header or the last row. */
  private boolean inTable;

  TextTable(String file, TableHeader header, List<String> warnings) {
    this.file = file;
    this.header = header;
    this.warnings = warnings;
    paramNames = header.paramNames();
    inTable = header != TableHeader.NONE;
  }

  /** Whether the table has neither a header nor a row. */
  boolean isAbsent() {
    return header == TableHeader.NONE && rows.isEmpty();
  }

  /** Takes any line below the header. An unfinished one is the last, and has no line end. */
  void read(int number, TableLine line, boolean unfinished) {
    if (line.text().chars().noneMatch(Character::isLetter)) {
      return;
    }
    String name = line.word(0);
    String doubt = null;
    // A parameter's value or a remark may be a mode's name too, so each is tried in turn.
    for (int i = 0; i < line.words().size(); i++) {
      Mode mode = Mode.labelled(line.word(i)).orElse(null);
      Figures figures = mode == null ? null : Figures.after(line, i, header).orElse(null);
      if (mode == null || (figures != null && isProse(name, figures, mode, i))) {
        continue;
      }
      if (figures == null || header.contradicts(line, i, figures)) {
        doubt = doubt == null && looksDamaged(line, i) ? expectedFigures(name, unfinished) : doubt;
      } else if (i == 0 || !isName(name)) {
        doubt = "the row starts with " + quote(name) + ", which is no benchmark's name";
      } else if (unfinished && !Secondaries.isSecondary(name) && lostItsEnd(figures.unit())) {
        doubt = "the row is cut off";
      } else {
        Optional<List<String>> values = header.values(line, i);
        if (values.isPresent()) {
          add(number, name, mode, values.get(), figures);
          return;
        }
        doubt = unclearParams(line, i);
      }
    }
    if (doubt == null && ((inTable && breaksOff(line, unfinished)) || lacksItsMode(line))) {
      doubt = expectedFigures(name, unfinished);
    }
    if (doubt != null) {
      throw UnusableInputException.at(file, number, doubt);
    }
    inTable = false;
  }

  private void add(int number, String name, Mode mode, List<String> values, Figures figures) {
    Map<String, String> params = new HashMap<>();
    for (int i = 0; i < values.size(); i++) {
      if (!values.get(i).equals(TableHeader.NO_VALUE)) {
        params.put(paramNames.get(i), values.get(i));
      }
    }
    int threads =
        figures.threads().isEmpty() ? Result.UNKNOWN_THREADS : Integer.parseInt(figures.threads());
    rows.add(new Row(number, new FlatRows.Key(name, mode, threads, params, false), figures));
    inTable = true;
  }

  private static boolean isName(String word) {
    return NAME.matcher(word).matches()
        || (Secondaries.isSecondary(word) && !word.startsWith("-") && !word.startsWith("+"));
  }

  private static boolean hasClass(String word) {
    return isName(word) && word.indexOf('.') > 0 && !word.endsWith(".") && !word.endsWith(":");
  }

  /** A sentence can name a mode and a figure too: "we sample 5 runs", "it was avgt 12 ns/op". */
  private boolean isProse(String name, Figures figures, Mode mode, int modeIndex) {
    boolean oneWordEach = modeIndex == paramNames.size() + 1;
    if (figures.signed() || !figures.magnitude().isEmpty() || Secondaries.isSecondary(name)) {
      return false;
    }
    if (!figures.unit().contains("/") && !Units.suits(figures.unit(), mode)) {
      return !(inTable && oneWordEach && (hasClass(name) || !figures.count().isEmpty()));
    }
    return !hasClass(name)
        && figures.count().isEmpty()
        && !(oneWordEach && isName(name))
        && modeIndex > 0;
  }

  /** Whether a mode that no figures follow is part of a row rather than of a sentence. */
  private boolean looksDamaged(TableLine line, int mode) {
    List<String> rest = line.words().stream().skip(mode + 1L).map(TableLine.Word::text).toList();
    boolean named = hasClass(line.word(0));
    boolean aligned = mode > 0 && line.standsApart(mode);
    boolean inPlace = aligned || mode == paramNames.size() + 1;
    boolean signed = rest.stream().anyMatch(word -> word.contains("±"));
    if (!rest.isEmpty() && FIGURE.matcher(rest.get(0)).matches()) {
      return signed
          || rest.stream().limit(WORDS_TO_UNIT).anyMatch(Units::isSpeed)
          || (named && (inPlace || inTable))
          || (aligned && inTable);
    }
    return (inTable && aligned) || (named && inPlace && (signed || (inTable && rest.size() <= 1)));
  }

  /** Whether a line has a row's count, score and error, but no mode before them. */
  private boolean lacksItsMode(TableLine line) {
    return line.text().contains("±")
        && IntStream.range(0, line.words().size())
            .mapToObj(i -> Figures.after(line, i, header))
            .flatMap(Optional::stream)
            .anyMatch(figures -> figures.signed() && !figures.count().isEmpty());
  }

  /** Whether a line in the table starts as a row does, and ends or goes astray before the mode. */
  private boolean breaksOff(TableLine line, boolean unfinished) {
    String name = line.word(0);
    int last = line.words().size() - 1;
    String above = rows.isEmpty() ? "" : rows.get(rows.size() - 1).key().benchmark();
    boolean sharesClass = above.startsWith(name.substring(0, name.lastIndexOf('.') + 1));
    boolean noSentence =
        last <= paramNames.size()
            || line.standsApart(1)
            || Stream.of(Mode.values()).anyMatch(mode -> mode.label().startsWith(line.word(last)));
    return (hasClass(name) && noSentence && (unfinished || sharesClass))
        || (unfinished && above.startsWith(line.text()));
  }

  static String expectedFigures(String name, boolean unfinished) {
    return (unfinished ? "the row is cut off: " : "")
        + "expected a mode, count, score, error and unit after "
        + quote(name);
  }

  private String unclearParams(TableLine line, int mode) {
    if (header == TableHeader.NONE) {
      return "no header names the parameters in %s; copy the table's header too"
          .formatted(quote(line.span(1, mode - 1)));
    }
    return "ambiguous row: %s words for %s parameters, and the columns do not line up"
        .formatted(mode - 1, paramNames.size());
  }

  /** Old releases gave single shots a bare {@code ms}, but so does a cut {@code ms/op}. */
  private static boolean lostItsEnd(String unit) {
    return Units.isTime(unit) && !unit.contains("/");
  }

  /** A table below its log is as JMH printed it, which is without thousands separators. */
  List<Result> results(boolean belowLog) {
    return new TableNumbers(file, rows, warnings).results(belowLog);
  }
}
