package org.lockbench.results;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes off what terminals, build tools and CI servers add to a program's output. */
final class ConsoleLines {
  private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;?]*+[A-Za-z]");

  private static final String TAG = "\\[[^\\[\\]{\"]{1,120}+]";
  private static final String TIME =
      "(?:\\d{4}-\\d\\d-\\d\\d[T ])?\\d\\d:\\d\\d:\\d\\d(?:[.,]\\d{1,9})?(?:Z|[-+]\\d\\d:?\\d\\d)?";
  private static final String CI_STEP = "[^\\t]{1,80}+\\t[^\\t]{1,80}+\\t(?=\\d{4}-\\d\\d-\\d\\dT)";
  private static final String GITLAB = TIME + " \\p{XDigit}{2}[OE]";
  private static final String TEAMCITY = "\\[" + TIME + "] ?[A-Za-z]? ?:\\s*+";

  /** Docker's {@code name |}, unless more bars follow, as in a Markdown table. */
  private static final String CONTAINER = "[\\w.-]{1,60}+ {1,40}+\\|(?= |$)(?!.* \\|)";

  private static final String QUOTATION = "(?:[>*•-]|//)(?= |$)";

  private static final Pattern PREFIX =
      Pattern.compile(
          "(?: {0,40}+(?:%s)){1,6} ?"
              .formatted(
                  String.join(
                      "|", GITLAB + "\\+?", TEAMCITY, TAG, TIME, CI_STEP, CONTAINER, QUOTATION)));

  /** GitLab breaks a line where the program paused, as JMH does before each iteration's score. */
  private static final Pattern CONTINUATION = Pattern.compile(GITLAB + "\\+");

  private ConsoleLines() {}

  static String withoutColour(String text) {
    return text.indexOf('\033') < 0 ? text : COLOUR.matcher(text).replaceAll("");
  }

  /** Keeps the number of lines, so that messages count them as an editor does. */
  static List<String> withoutPrefixes(List<String> lines) {
    List<String> bare = new ArrayList<>(lines.size());
    for (int first = 0, next = 1; first < lines.size(); first = next++) {
      while (next < lines.size() && CONTINUATION.matcher(lines.get(next)).lookingAt()) {
        next++;
      }
      StringBuilder rest = new StringBuilder();
      lines
          .subList(first + 1, next)
          .forEach(line -> rest.append(CONTINUATION.matcher(line).replaceFirst("")));
      bare.add(withoutPrefix(rest.isEmpty() ? lines.get(first) : lines.get(first) + rest));
      bare.addAll(Collections.nCopies(next - first - 1, ""));
    }
    return bare;
  }

  private static String withoutPrefix(String line) {
    Matcher prefix = PREFIX.matcher(line);
    return prefix.lookingAt() ? line.substring(prefix.end()) : line;
  }
}
