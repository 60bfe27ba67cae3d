package org.lockbench.results;

import org.lockbench.results.internal.FileText;

/** Input that cannot be read or compared. The message is one line, fit to show a user as it is. */
public final class UnusableInputException extends RuntimeException {
  private static final int LONGEST_QUOTE = 60;

  public UnusableInputException(String message) {
    super(PlainText.of(message));
  }

  static UnusableInputException at(String file, long line, String cause) {
    return FileText.faultAt(file, line, cause);
  }

  /** Quotes a piece of a file, which may be of any length. */
  static String quote(String text) {
    boolean cut = text.length() > LONGEST_QUOTE;
    return "'" + (cut ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "'";
  }
}
