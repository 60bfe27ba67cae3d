package org.lockbench.results;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Tells the formats apart by content, since JMH writes any of them under any file name. */
final class ResultFile {
  private static final String LATEX = "\\begin{tabular}";

  private ResultFile() {}

  static List<Result> parse(String file, String text, List<String> warnings) {
    if (text.isBlank()) {
      throw UnusableInputException.at(file, 1, "the file is empty");
    }
    List<Result> rows =
        parseIfResults(file, text, warnings)
            .orElseThrow(() -> UnusableInputException.at(file, 1, whatElse(text)));
    if (rows.isEmpty()) {
      throw UnusableInputException.at(file, 1, "the file holds no results");
    }
    return rows;
  }

  /** Gives nothing for a file of another kind, but still refuses a damaged one of JMH's. */
  static Optional<List<Result>> parseIfResults(String file, String text, List<String> warnings) {
    if (JsonResults.recognises(text)) {
      return Optional.of(JsonResults.parse(file, text));
    }
    List<String> raw = ConsoleLines.withoutColour(text).lines().toList();
    List<String> lines = ConsoleLines.withoutPrefixes(raw);
    for (int i = 0; i < lines.size(); i++) {
      Optional<Character> delimiter = CsvResults.delimiterOfFirstLine(lines.get(i));
      if (delimiter.isPresent()) {
        // Without a prefix on the header, whatever looks like one further down is data.
        List<String> rows = lines.get(i).equals(raw.get(i)) ? raw : lines;
        return Optional.of(
            CsvResults.parse(file, from(i, rows), delimiter.get(), endsInMidLine(text), warnings));
      }
      if (TextResults.startsAt(lines.get(i))) {
        return TextResults.parse(file, lines, endsInMidLine(text), warnings);
      }
    }
    boolean hasJson = text.contains(JsonResults.TELLTALE);
    for (int i = 0; hasJson && i < lines.size(); i++) {
      if (JsonResults.recognises(lines.get(i))) {
        return Optional.of(JsonResults.parse(file, from(i, lines).replaceAll("(?m)^```$", "")));
      }
    }
    return text.contains(LATEX)
        ? Optional.empty()
        : TextResults.parse(file, lines, endsInMidLine(text), warnings);
  }

  private static boolean endsInMidLine(String text) {
    return !text.endsWith("\n") && !text.endsWith("\r");
  }

  /** Blanks the lines before the first, so that messages still count lines as an editor does. */
  private static String from(int first, List<String> lines) {
    List<String> kept = new ArrayList<>(Collections.nCopies(first, ""));
    kept.addAll(lines.subList(first, lines.size()));
    return String.join("\n", kept);
  }

  private static String whatElse(String text) {
    if (text.contains(LATEX)) {
      return "LaTeX tables cannot be read; run JMH with -rf json";
    }
    if (text.startsWith("PK\3\4") || text.startsWith("\037")) {
      return "a workbook or a compressed file; save it as CSV, or unpack it";
    }
    return "not a JMH result file: no JSON array, and no row with a benchmark, mode, score and unit";
  }
}
