package org.lockbench.results.internal;

import java.util.regex.Pattern;
import org.lockbench.results.PlainText;

/** Text for a CSV file, such that a spreadsheet takes it for no formula. */
public final class SheetCell {
  /** Where a formula could start: in front, or behind a semicolon, which many locales split at. */
  private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[ \"]*[-=+@])");

  private SheetCell() {}

  public static String of(String text) {
    return FORMULA.matcher(PlainText.of(text)).replaceAll("$1'");
  }
}
