package org.lockbench.checks.internal.mutants;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.lockbench.internal.UsageException;

/** Reads the list of mutants that may survive. The list's first lines give its format. */
final class Harmless {
  static final String FILE = "harmless-mutants.txt";

  private Harmless() {}

  static Map<String, String> committed() throws IOException {
    try (InputStream in = Objects.requireNonNull(Harmless.class.getResourceAsStream("/" + FILE))) {
      return parse(new String(in.readAllBytes(), UTF_8));
    }
  }

  /** The reasons, by mutant. */
  static Map<String, String> parse(String text) {
    Map<String, String> reasons = new LinkedHashMap<>();
    for (String paragraph : text.replace("\uFEFF", "").split("\\n\\s*\\n", -1)) {
      List<String> lines =
          paragraph.lines().filter(line -> !line.isBlank() && !line.startsWith("#")).toList();
      List<String> names = lines.stream().takeWhile(line -> !isIndented(line)).toList();
      List<String> reason = lines.subList(names.size(), lines.size());
      if (names.isEmpty() != reason.isEmpty() || !reason.stream().allMatch(Harmless::isIndented)) {
        throw new UsageException(
            FILE + " needs names and then an indented reason in the paragraph of " + lines.get(0));
      }
      for (String name : names) {
        String sentences = String.join(" ", reason.stream().map(String::strip).toList());
        if (reasons.put(name.strip(), sentences) != null) {
          throw new UsageException(FILE + " lists " + name + " twice");
        }
      }
    }
    return reasons;
  }

  private static boolean isIndented(String line) {
    return Character.isWhitespace(line.charAt(0));
  }
}
