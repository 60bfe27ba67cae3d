package org.lockbench.compare;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lockbench.results.Result;

/**
 * Undoes what spreadsheets do to a parameter. They save {@code true} as {@code TRUE}, {@code 1.50}
 * as {@code 1,5}, and {@code 1000} as {@code 1,000}, {@code 1.000} or {@code 1 000}.
 */
enum SheetValues {
  /** Separators part thousands wherever the file's own decimal mark allows it. */
  THOUSANDS,
  /** For what is left over, as JMH writes a parameter's {@code 1.500} among decimal commas too. */
  DECIMALS;

  private static final Pattern DECIMAL =
      Pattern.compile("-?\\d{1,30}([.,]\\d{1,30})?([eE][-+]?\\d{1,3})?");

  private static final Pattern GROUPED =
      Pattern.compile(
          "(-?[1-9]\\d{0,2}([,.'’ \u00a0\u202f])(?:\\d{2,3}\\2){0,9}\\d{3})(?:(?!\\2)[.,](\\d{1,30}))?");

  /** The same text for all spellings of one value. */
  String plain(Result row, String parameter, String text) {
    String value = text.strip();
    Matcher grouped = GROUPED.matcher(value);
    boolean decimal = DECIMAL.matcher(value).matches();
    if (grouped.matches() && (!decimal || partsThousands(row, parameter, value))) {
      String fraction = grouped.group(3) == null ? "" : "." + grouped.group(3);
      return number(grouped.group(1).replace(grouped.group(2), "") + fraction);
    }
    if (decimal) {
      return number(value.replace(',', '.'));
    }
    String lower = value.toLowerCase(Locale.ROOT);
    return lower.equals("true") || lower.equals("false") ? lower : value;
  }

  /** A thousand is never taken for one: sizes come in just such steps. */
  private boolean partsThousands(Result row, String parameter, String value) {
    return row.setup().groupedParams().contains(parameter)
        && (this == THOUSANDS || value.endsWith("000"));
  }

  private static String number(String text) {
    return new BigDecimal(text).stripTrailingZeros().toString();
  }
}
