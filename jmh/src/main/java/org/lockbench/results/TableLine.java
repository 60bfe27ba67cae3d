package org.lockbench.results;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A line as words in columns, whether spaces, tabs or Markdown's bars make the columns. */
record TableLine(String text, List<Word> words) {
  private static final int MOST_WORDS = 1000;

  /** A parameter may hold a bar too, but a table of bars has one at its edge or by its mode. */
  private static final Pattern BARRED =
      Pattern.compile("(?i)^[|│]|[|│][\\s*_`]{0,200}+(?:mode|thrpt|avgt|sample|ss)[\\s*_`]*+[|│]");

  private static final Pattern BAR = Pattern.compile("(?<!\\\\)[|│]");
  private static final Pattern EMPHASIS = Pattern.compile("(\\*\\*?|__?|`)(\\S.*)\\1");
  private static final Pattern MARKUP =
      Pattern.compile("</?(?:b|i|em|strong|code)>|\\\\(?=[|_*$])");
  private static final Pattern WORD = Pattern.compile("\\S++|\\t");
  private static final Pattern DECORATION = Pattern.compile("^[*`]++|(?<![*`])[*`]++$");

  /**
   * @param text without the stars and backticks around it
   * @param cell how many tabs or bars lie between the first word and this one
   */
  record Word(String text, int start, int end, int cell) {}

  static TableLine of(String line) {
    String text = BARRED.matcher(line).find() ? withTabsForBars(line) : line;
    List<Word> words = new ArrayList<>();
    int cell = 0;
    for (Matcher word = WORD.matcher(text); word.find() && words.size() < MOST_WORDS; ) {
      if (word.group().equals("\t")) {
        cell++;
      } else {
        String bare = DECORATION.matcher(word.group()).replaceAll("");
        words.add(new Word(bare, word.start(), word.end(), cell));
      }
    }
    return new TableLine(text, words);
  }

  private static String withTabsForBars(String line) {
    String[] cells = BAR.split(line.replace('\t', ' '), MOST_WORDS);
    return String.join("\t", Stream.of(cells).map(TableLine::plain).toList()).strip();
  }

  /** A cell of a Markdown table without its bold, italics or code. */
  static String plain(String cell) {
    String text = cell.strip();
    // Bold, italics and code can be nested.
    for (int depth = 0; depth < 3; depth++) {
      Matcher emphasis = EMPHASIS.matcher(text);
      if (emphasis.matches() && !emphasis.group(2).contains(emphasis.group(1) + " ")) {
        text = emphasis.group(2).strip();
        if (emphasis.group(1).equals("`")) {
          return text.replace("\\|", "|");
        }
      }
    }
    return MARKUP.matcher(text).replaceAll("");
  }

  String word(int index) {
    return index < words.size() ? words.get(index).text() : "";
  }

  /** The text from one word to another, both included, as it was written. */
  String span(int first, int last) {
    return text.substring(words.get(first).start(), words.get(last).end());
  }

  /** Whether more than a single space parts this word from the one before. */
  boolean standsApart(int index) {
    Word before = words.get(index - 1);
    Word word = words.get(index);
    return word.cell() > before.cell() || word.start() > before.end() + 1;
  }
}
