package org.lockbench.results;

import java.util.List;

/** Tells the formats apart by content, since JMH writes any of them under any file name. */
final class ResultFile {
  private ResultFile() {}

  static List<Result> parse(String file, String text, List<String> warnings) {
    if (text.isBlank()) {
      throw UnusableInputException.at(file, 1, "the file is empty");
    }
    if (!JsonResults.recognises(text)) {
      throw UnusableInputException.at(file, 1, "not JMH's JSON");
    }
    List<Result> rows = JsonResults.parse(file, text);
    if (rows.isEmpty()) {
      throw UnusableInputException.at(file, 1, "the file holds no results");
    }
    return rows;
  }
}
