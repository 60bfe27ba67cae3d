package org.lockbench.compare.internal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import org.lockbench.results.PlainText;

/** Pieces of a Markdown page, in which other people's text stays text. */
public final class Markdown {
  /** Markup, and what GitHub turns into mentions, emoji, formulas or links. */
  private static final Pattern SPECIAL =
      Pattern.compile("[\\\\`*_\\[\\]|~#@$!]|:(?=\\S)|(?<=www)\\.|^[-+]|(?<=^\\d{1,9})[.)](?= )");

  private static final Pattern BACKTICKS = Pattern.compile("`+");

  private Markdown() {}

  public static String heading(String text) {
    return "### " + paragraph(text);
  }

  /** Nothing for empty text. */
  public static String paragraph(String text) {
    return text.isEmpty() ? "" : escape(text) + "\n\n";
  }

  /** Nothing for no items. */
  public static String list(List<String> items) {
    return items.isEmpty()
        ? ""
        : items.stream().map(item -> "- " + escape(item) + "\n").collect(joining("", "", "\n"));
  }

  public static String tableRow(List<String> cells) {
    return cells.stream().map(Markdown::escape).collect(joining(" | ", "| ", " |\n"));
  }

  /** One line of code, in a fence longer than any that it holds. */
  public static String code(String line) {
    int longest =
        BACKTICKS.matcher(line).results().mapToInt(run -> run.group().length()).max().orElse(0);
    String fence = "`".repeat(Math.max(3, longest + 1));
    return fence + "\n" + PlainText.of(line) + "\n" + fence + "\n\n";
  }

  private static String escape(String text) {
    return SPECIAL
        .matcher(PlainText.of(text).strip())
        .replaceAll("\\\\$0")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;");
  }
}
