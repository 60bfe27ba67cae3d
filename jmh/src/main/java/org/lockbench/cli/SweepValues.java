package org.lockbench.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the values of {@code --threads} and {@code --param}. */
final class SweepValues {
  /** Splitting at every comma would turn "," into no items, which means all of them. */
  static final String BETWEEN_ITEMS = "(?<=.),(?=.)";

  private SweepValues() {}

  static int threads(String text) {
    if (text.strip().equals("max")) {
      return Runtime.getRuntime().availableProcessors();
    }
    try {
      return Integer.parseInt(text.strip());
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(
          "--threads takes whole numbers or max, not '" + text + "'", e);
    }
  }

  /** A name that is given twice gets the values of both. */
  static Map<String, List<String>> parameters(List<String> assignments) {
    Map<String, List<String>> parameters = new LinkedHashMap<>();
    for (String assignment : assignments) {
      if (!assignment.matches("[^=]+=[^,]+(,[^,]+)*")) {
        throw new IllegalArgumentException(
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
