package org.lockbench.results;

import java.util.Locale;

/** Keeps text from other people's files from steering a terminal or breaking a line. */
public final class PlainText {
  private PlainText() {}

  /** Returns the text with control and invisible characters spelled out as Java escapes. */
  public static String of(String text) {
    if (text.codePoints().noneMatch(PlainText::isInvisible)) {
      return text;
    }
    StringBuilder plain = new StringBuilder();
    for (int codePoint : text.codePoints().toArray()) {
      if (isInvisible(codePoint)) {
        plain.append(String.format(Locale.ROOT, "\\u%04x", codePoint));
      } else {
        plain.appendCodePoint(codePoint);
      }
    }
    return plain.toString();
  }

  private static boolean isInvisible(int codePoint) {
    return switch (Character.getType(codePoint)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      default -> false;
    };
  }
}
