package org.lockbench.results;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Numbers as any locale or spreadsheet writes them. {@code NumberFormat} needs to be told the
 * locale, which a result file does not name.
 */
final class Decimals {
  private static final int LONGEST = 400;
  private static final Pattern PLAIN =
      Pattern.compile("[-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d{1,3})?");
  private static final Pattern EITHER_WAY = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");
  private static final Pattern GROUPED =
      Pattern.compile("[-+]?\\d{1,3}([., '])\\d{2,3}(?:\\1\\d{2,3}){0,9}(?<=\\d{3})(?!\\1|\\d).*");
  private static final Pattern GROUPED_WHOLE =
      Pattern.compile("-?[1-9]\\d{0,2}([., '])(?:\\d{2,3}\\1){0,9}\\d{3}");

  private Decimals() {}

  /** Whether a number such as {@code 1,234} reads as well with thousands as with decimals. */
  static boolean isAmbiguous(String number) {
    return EITHER_WAY.matcher(ascii(number)).matches();
  }

  /** The decimal mark, on the assumption that a lone point or comma is one. */
  static char mark(String number) {
    String text = ascii(number);
    char last = text.lastIndexOf(',') > text.lastIndexOf('.') ? ',' : '.';
    boolean repeated = text.indexOf(last) != text.lastIndexOf(last);
    return repeated ? otherMark(last) : last;
  }

  /** The decimal mark of the number's file, if the number by itself shows it. */
  static Optional<Character> markShown(String number) {
    String text = ascii(number);
    boolean shows = (text.contains(".") || text.contains(",")) && !isAmbiguous(text);
    return shows ? Optional.of(mark(text)) : Optional.empty();
  }

  /**
   * A count is whole, so the separator in {@code 14,670} is no decimal mark; in 25.000 it may be.
   */
  static Optional<Character> markShownByCount(String count) {
    return isGroupedWhole(count) && !count.endsWith(".000") && !count.endsWith(",000")
        ? Stream.of('.', ',').filter(mark -> count.indexOf(otherMark(mark)) >= 0).findFirst()
        : Optional.empty();
  }

  /** Whether the text can be a whole number with thousands separators. */
  static boolean isGroupedWhole(String text) {
    return text.length() <= LONGEST && GROUPED_WHOLE.matcher(ascii(text)).matches();
  }

  /** The number of samples in a cell, or 0 if it holds none. */
  static long count(String cell, char mark) {
    return Math.max(0, parse(cell, mark).orElse(0.0).longValue());
  }

  /** Takes the decimal mark of the file, for a number that does not show its own. */
  static Optional<Double> parse(String number, char mark) {
    return switch (number.toLowerCase(Locale.ROOT)) {
      case "nan" -> Optional.of(Double.NaN);
      case "infinity", "+infinity", "inf", "+inf", "∞" -> Optional.of(Double.POSITIVE_INFINITY);
      case "-infinity", "-inf", "-∞" -> Optional.of(Double.NEGATIVE_INFINITY);
      default -> exact(number, mark).map(BigDecimal::doubleValue);
    };
  }

  /** What one in the last printed digit is worth, or 0 for anything but a finite number. */
  static double step(String number, char mark) {
    return exact(number, mark).map(value -> value.ulp().doubleValue()).orElse(0.0);
  }

  private static Optional<BigDecimal> exact(String number, char markOfFile) {
    if (number.length() > LONGEST) {
      return Optional.empty();
    }
    String text = ascii(number);
    char mark = isAmbiguous(text) ? markOfFile : mark(text);
    int end = text.indexOf(mark) < 0 ? text.length() : text.indexOf(mark);
    String whole = text.substring(0, end);
    if (GROUPED.matcher(whole).matches()) {
      whole = whole.replaceAll("[., ']", "");
    }
    String plain = whole + text.substring(end).replace(mark, '.');
    return whole.indexOf(otherMark(mark)) < 0 && PLAIN.matcher(plain).matches()
        ? Optional.of(new BigDecimal(plain))
        : Optional.empty();
  }

  private static char otherMark(char mark) {
    return mark == '.' ? ',' : '.';
  }

  private static String ascii(String number) {
    char[] text = number.toCharArray();
    for (int i = 0; i < text.length; i++) {
      text[i] =
          switch (text[i]) {
            case '\u066b' -> '.'; // Arabic decimal separator
            case '\u2212' -> '-';
            case '\u2019' -> '\'';
            case '\u00a0', '\u202f', '\u2009' -> ' ';
            default ->
                Character.isDigit(text[i]) ? (char) ('0' + Character.digit(text[i], 10)) : text[i];
          };
    }
    return new String(text);
  }
}
