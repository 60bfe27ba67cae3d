package org.lockbench.results;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes off what terminals, build tools and CI servers add to a program's output. */
final class ConsoleLines {
  private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;?]*+[A-Za-z]");

  private static final String TAG = "\\[[^\\[\\]{\"]{1,60}+]";
  private static final String TIME =
      "(?:\\d{4}-\\d\\d-\\d\\d[T ])?\\d\\d:\\d\\d:\\d\\d(?:[.,]\\d{1,9})?(?:Z|[-+]\\d\\d:?\\d\\d)?";
  private static final String CI_STEP = "[^\\t]{1,80}+\\t[^\\t]{1,80}+\\t(?=\\d{4}-\\d\\d-\\d\\dT)";
  private static final String CONTAINER = "[\\w.-]{1,60}+ {1,40}+\\|(?= |$)";
  private static final String QUOTATION = "(?:>|\\*|//)(?= |$)";

  private static final Pattern PREFIX =
      Pattern.compile(
          "(?: {0,40}+(?:%s)){1,6} ?"
              .formatted(String.join("|", TAG, TIME, CI_STEP, CONTAINER, QUOTATION)));

  private ConsoleLines() {}

  static String withoutColour(String text) {
    return text.indexOf('\033') < 0 ? text : COLOUR.matcher(text).replaceAll("");
  }

  static String withoutPrefix(String line) {
    Matcher prefix = PREFIX.matcher(line);
    return prefix.lookingAt() ? line.substring(prefix.end()) : line;
  }
}
