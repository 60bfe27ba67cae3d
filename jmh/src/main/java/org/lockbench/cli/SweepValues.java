package org.lockbench.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lockbench.internal.UsageException;

/** Reads the values of {@code --threads} and {@code --param}. */
final class SweepValues {
  /** Splitting at every comma would turn "," into no items, which means all of them. */
  static final String BETWEEN_ITEMS = "(?<=.),(?=.)";

  private static final Pattern RANGE =
      Pattern.compile("(\\d{1,9}|max)\\s*\\.\\.\\s*(\\d{1,9}|max)");

  private SweepValues() {}

  static int threads(String text) {
    if (text.strip().equals("max")) {
      return Runtime.getRuntime().availableProcessors();
    }
    try {
      return Integer.parseInt(text.strip());
    } catch (NumberFormatException e) {
      throw new UsageException("--threads takes whole numbers or max, not '" + text + "'", e);
    }
  }

  /** Whole numbers, {@code max} and ranges, in the order given and without repeats. */
  static List<Integer> threads(List<String> items, int max) {
    return items.stream()
        .flatMap(
            item -> (item.contains("..") ? range(item, max) : List.of(count(item, max))).stream())
        .distinct()
        .toList();
  }

  private static int count(String text, int max) {
    return text.strip().equals("max") ? max : threads(text);
  }

  /** Doubles from the lower end, and always includes the upper. */
  private static List<Integer> range(String text, int max) {
    Matcher ends = RANGE.matcher(text.strip());
    if (!ends.matches()) {
      throw new UsageException(
          "--threads takes ranges such as 2..32 or 1..max, not '" + text + "'");
    }
    int first = count(ends.group(1), max);
    int last = count(ends.group(2), max);
    if (first < 1 || last < first) {
      throw new UsageException(
          "--threads takes ranges that start at 1 or more and rise, not '"
              + text
              + "'"
              + (text.contains("max") ? ", where max is " + max : ""));
    }
    List<Integer> counts = new ArrayList<>();
    for (long count = first; count < last; count *= 2) {
      counts.add((int) count);
    }
    counts.add(last);
    return counts;
  }

  /** A name that is given twice gets the values of both. */
  static Map<String, List<String>> parameters(List<String> assignments) {
    Map<String, List<String>> parameters = new LinkedHashMap<>();
    for (String assignment : assignments) {
      if (!assignment.matches("[^=]+=[^,]+(,[^,]+)*")) {
        throw new UsageException(
            "--param takes NAME=VALUE or NAME=VALUE,VALUE, not '" + assignment + "'");
      }
      String[] parts = assignment.split("=", 2);
      parameters
          .computeIfAbsent(parts[0], unused -> new ArrayList<>())
          .addAll(List.of(parts[1].strip().split("\\s*,\\s*", -1)));
    }
    return parameters;
  }
}
