package org.lockbench.results;

import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The cells of a table's row from its mode to its unit, still as text, since what a comma means
 * depends on the other rows. An absent cell is empty.
 *
 * @param magnitude what follows {@code ≈} in place of a score
 * @param signed whether {@code ±} stands before the error
 */
record Figures(
    String threads,
    String count,
    String score,
    String magnitude,
    boolean signed,
    String error,
    String unit) {
  /** No table prints a larger magnitude. */
  static final double LARGEST_MAGNITUDE = 1e-3;

  private static final String NUMBER =
      "(?:[-+−]?\\.?\\p{Nd}[\\p{Nd}.,'’\u066b\u202f\u2009]*+(?:[eE][-+]?\\d++)?|NaN|-?∞|-?Infinity)";

  /** Whatever a wrong encoding made of a sign. An arrow or a dash would be something else. */
  private static final String MANGLED =
      "[?[^\\p{ASCII}\\p{Nd}\\p{InArrows}\\p{InDingbats}\\p{Pd}−×∞]]{1,6}";

  private static final String SCORE =
      "(?:(?<score>%1$s)(?:(?:\\s*+(?<sign>%2$s|\\+/?-|&plusmn;)\\s*+|\\s++)(?<error>%1$s))?"
              .formatted(NUMBER, MANGLED)
          + "|(?!Â?±)(?:%s|~=?)\\s*+(?<magnitude>0|10[^\\s\\d.,]\\S*+))".formatted(MANGLED);

  /** A count with separators could be a score, unless both a score and an error follow it. */
  private static final String COUNT =
      "(?:(?<count>\\p{Nd}++|\\d{1,3}(?:[.,'’\u202f]\\d{3})++(?=\\s++%1$s\\s*+(?:%2$s|\\+/?-)?\\s*+%1$s))\\s++)?"
          .formatted(NUMBER, MANGLED);

  private static final String UNIT = "\\s++(?<unit>(?:[\\p{L}#%]|---)\\S*+)";

  private static final Pattern WITH_COUNT = Pattern.compile(COUNT + SCORE + UNIT);
  private static final Pattern WITHOUT_COUNT = Pattern.compile("(?<count>)" + SCORE + UNIT);
  private static final Pattern THREADS = Pattern.compile("(\\d{1,6})\\s++");
  private static final Pattern SPACED_THOUSANDS = Pattern.compile("(?<=\\d) (?=\\d{3}(?!\\d))");
  private static final Pattern EXPONENT = Pattern.compile("10\\^?[-−](\\d{1,2})");

  /** The threads, count, score, sign, error and unit, with room for spaces in the numbers. */
  private static final int MOST_WORDS = 16;

  /** Reads the words after the mode, and passes over whatever follows the unit. */
  static Optional<Figures> after(TableLine row, int mode, TableHeader header) {
    StringBuilder cells = new StringBuilder();
    for (int i = mode + 1; i < row.words().size() && i <= mode + MOST_WORDS; i++) {
      cells
          .append(row.word(i))
          .append(i + 1 < row.words().size() && row.standsApart(i + 1) ? "  " : " ");
    }
    boolean delimited = row.words().get(mode).cell() > 0;
    String text =
        delimited ? SPACED_THOUSANDS.matcher(cells).replaceAll("\u202f") : cells.toString();
    Matcher threads = THREADS.matcher(text);
    boolean hasThreads = header.hasThreads() && threads.lookingAt();
    Matcher match =
        (header.hasCount() ? WITH_COUNT : WITHOUT_COUNT)
            .matcher(text)
            .region(hasThreads ? threads.end() : 0, text.length());
    if (!match.lookingAt()) {
      return Optional.empty();
    }
    Figures figures =
        new Figures(
            hasThreads ? threads.group(1) : "",
            group(match, "count"),
            group(match, "score"),
            group(match, "magnitude"),
            match.group("sign") != null,
            group(match, "error"),
            Units.withoutRemark(match.group("unit")));
    boolean bareErrorIsClear =
        header.hasError()
            && (!figures.count.isEmpty() || !header.hasCount())
            && (figures.score.matches(".*\\D.*") || text.startsWith("  ", match.end("score")));
    // 25 120.000 is a count and a score, or one number with a space in it.
    boolean countSwallowed =
        header.hasCount()
            && figures.count.isEmpty()
            && figures.signed
            && figures.score.contains("\u202f");
    return (figures.error.isEmpty() || figures.signed || bareErrorIsClear) && !countSwallowed
        ? Optional.of(figures)
        : Optional.empty();
  }

  private static String group(Matcher match, String name) {
    return Optional.ofNullable(match.group(name)).orElse("");
  }

  /** The score and the error, where the row has them. */
  Stream<String> numbers() {
    return Stream.of(score, error).filter(cell -> !cell.isEmpty());
  }

  /** JMH leaves the count of one sample blank, and one sample has no error. */
  long samples(char mark) {
    return count.isEmpty() && error.isEmpty() ? 1 : Decimals.count(count, mark);
  }

  /** Whether a console has turned the magnitude's exponent into question marks or the like. */
  boolean lostItsExponent() {
    return magnitude.length() > 1 && !exponent().matches();
  }

  private Matcher exponent() {
    return EXPONENT.matcher(Normalizer.normalize(magnitude, Normalizer.Form.NFKC));
  }

  /** Takes the table's decimal mark. Empty if a cell is no number after all. */
  Optional<Metric> metric(char mark) {
    if (magnitude.equals("0")) {
      return Optional.of(new Metric(0, Double.NaN, unit, List.of()));
    }
    if (!magnitude.isEmpty()) {
      Matcher exponent = exponent();
      double size =
          exponent.matches() ? Double.parseDouble("1e-" + exponent.group(1)) : LARGEST_MAGNITUDE;
      return Optional.of(new Metric(Double.NaN, Double.NaN, unit, List.of(), size));
    }
    double rounding = Decimals.step(score, mark);
    Optional<Double> bar = Decimals.parse(error.isEmpty() ? "NaN" : error, mark);
    return Decimals.parse(score, mark)
        .flatMap(
            value -> bar.map(half -> new Metric(value, Math.max(half, rounding), unit, List.of())));
  }
}
