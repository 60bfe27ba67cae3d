package org.lockbench.results;

import static org.lockbench.results.UnusableInputException.quote;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** One of JMH's text tables. Each cell but the name ends where its heading ends. */
final class TextTable {
  private static final Pattern HEADER =
      Pattern.compile(
          "\\s*+Benchmark\\s++(?:\\(\\S++\\s++){0,200}Mode\\s++(?:Thr\\s++)?"
              + "(?:(?:Cnt|Samples|Count)\\s++)?(?:Score|Mean)\\s.*Units\\s*+");
  private static final Pattern WORD = Pattern.compile("\\S++");

  /** Java's names, and those that we give a subject with a hyphen: Bounded-queueBenchmark. */
  private static final Pattern NAME =
      Pattern.compile(
          "[\\p{L}_$][\\p{L}\\p{N}_$]*+\\.[\\p{L}\\p{N}_$.]++(?::\\S*+)?"
              + "|[\\w.-]{1,300}Benchmark\\.\\w*+(?::\\S*+)?");

  private static final Pattern COUNT = Pattern.compile("\\p{Nd}++");

  /** The signs for "about" and "plus or minus", in whatever a wrong encoding made of them. */
  private static final Pattern SIGN = Pattern.compile("[^\\p{Alnum}\\p{Nd}]{1,6}");

  private static final String NO_VALUE = "N/A";

  private final String file;
  private final List<MatchResult> paramHeadings;
  private final int modeEnd;
  private final boolean hasThreads;
  private final FlatRows rows;
  private String lastName = "";

  TextTable(String file, String header) {
    this.file = file;
    List<MatchResult> headings = words(header);
    paramHeadings =
        headings.stream().skip(1).takeWhile(word -> word.group().startsWith("(")).toList();
    modeEnd = headings.get(paramHeadings.size() + 1).end();
    hasThreads = headings.get(paramHeadings.size() + 2).group().equals("Thr");
    rows = new FlatRows(file, true);
  }

  static boolean isHeader(String line) {
    return HEADER.matcher(line).matches();
  }

  List<Result> results() {
    return rows.results();
  }

  /** Takes any line below the header, and passes over those that are not rows. */
  void read(int number, String line, boolean unfinished) {
    List<MatchResult> words = words(line);
    if (words.isEmpty()) {
      return;
    }
    String name = words.get(0).group();
    int modeIndex = words.size() - 1;
    while (modeIndex > 0 && Mode.labelled(words.get(modeIndex).group()).isEmpty()) {
      modeIndex--;
    }
    List<String> figures = words.stream().skip(modeIndex + 1L).map(MatchResult::group).toList();
    int threads = Result.UNKNOWN_THREADS;
    if (hasThreads && !figures.isEmpty() && figures.get(0).matches("\\d{1,6}")) {
      threads = Integer.parseInt(figures.get(0));
      figures = figures.subList(1, figures.size());
    }
    Optional<Metric> metric =
        modeIndex == 0 ? Optional.empty() : metric(figures, FlatRows.isSecondary(name));
    if (metric.isPresent()
        && unfinished
        && !FlatRows.isSecondary(name)
        && lostItsEnd(metric.get().unit())) {
      throw UnusableInputException.at(file, number, "the row is cut off");
    } else if (metric.isPresent()) {
      Mode mode = Mode.labelled(words.get(modeIndex).group()).orElseThrow();
      Map<String, String> params = params(number, line, words.subList(0, modeIndex + 1));
      rows.add(number, new FlatRows.Key(name, mode, threads, params, false), metric.get());
      lastName = name;
    } else if (unfinished && (NAME.matcher(name).matches() || lastName.startsWith(line))) {
      throw UnusableInputException.at(file, number, "the row is cut off");
    } else if (NAME.matcher(name).matches()
        && !FlatRows.isSecondary(name)
        && (modeIndex > 0 || sharesClass(name))) {
      throw UnusableInputException.at(
          file, number, "expected a mode, count, score, error and unit after " + quote(name));
    }
  }

  /** Old releases gave single shots a bare {@code ms}, but so does a cut {@code ms/op}. */
  private static boolean lostItsEnd(String unit) {
    return Units.isTime(unit) && !unit.contains("/");
  }

  private boolean sharesClass(String name) {
    return lastName.startsWith(name.substring(0, name.lastIndexOf('.') + 1));
  }

  /** Reads {@code [count] score [[sign] error] unit}, or {@code [count] sign magnitude unit}. */
  private static Optional<Metric> metric(List<String> figures, boolean secondary) {
    if (figures.size() < 2) {
      return Optional.empty();
    }
    String unit = figures.get(figures.size() - 1);
    List<String> cells = new ArrayList<>();
    for (String figure : figures.subList(0, figures.size() - 1)) {
      words(figure.replaceAll("Â?±|≈", " $0 ")).forEach(word -> cells.add(word.group()));
    }
    if (cells.size() > 1 && COUNT.matcher(cells.get(0)).matches()) {
      cells.remove(0);
    }
    if (cells.size() == 2 && SIGN.matcher(cells.get(0)).matches()) {
      // A magnitude is no ground for a ratio, but does say that a counter was next to nothing.
      return Optional.of(new Metric(secondary ? 0 : Double.NaN, Double.NaN, unit, List.of()));
    }
    if (cells.size() == 3 && SIGN.matcher(cells.get(1)).matches()) {
      cells.remove(1);
    }
    if (cells.isEmpty() || cells.size() > 2) {
      return Optional.empty();
    }
    Optional<Double> error = Decimals.parse(cells.size() == 2 ? cells.get(1) : "NaN");
    double rounding = Decimals.step(cells.get(0));
    return Decimals.parse(cells.get(0))
        .flatMap(
            score -> error.map(bar -> new Metric(score, Math.max(bar, rounding), unit, List.of())));
  }

  /** Takes the words from the name to the mode. */
  private Map<String, String> params(int number, String line, List<MatchResult> words) {
    List<String> values = new ArrayList<>();
    if (isAligned(line, words)) {
      int start = words.get(0).end();
      for (MatchResult heading : paramHeadings) {
        values.add(line.substring(start, heading.end()).strip());
        start = heading.end();
      }
    } else {
      words.subList(1, words.size() - 1).forEach(word -> values.add(word.group()));
    }
    if (values.size() != paramHeadings.size()) {
      throw UnusableInputException.at(
          file,
          number,
          "ambiguous row: %s words for %s parameters, and the columns do not line up"
              .formatted(values.size(), paramHeadings.size()));
    }
    Map<String, String> params = new HashMap<>();
    for (int i = 0; i < values.size(); i++) {
      if (!values.get(i).equals(NO_VALUE)) {
        params.put(paramHeadings.get(i).group().replaceAll("[()]", ""), values.get(i));
      }
    }
    return params;
  }

  private boolean isAligned(String line, List<MatchResult> words) {
    if (paramHeadings.isEmpty() || words.get(words.size() - 1).end() != modeEnd) {
      return false;
    }
    int lastValueEnd = words.get(words.size() - 2).end();
    return words.get(0).end() < paramHeadings.get(0).end()
        && lastValueEnd <= paramHeadings.get(paramHeadings.size() - 1).end()
        && paramHeadings.stream().allMatch(heading -> line.charAt(heading.end()) == ' ');
  }

  private static List<MatchResult> words(String line) {
    return WORD.matcher(line).results().toList();
  }
}
