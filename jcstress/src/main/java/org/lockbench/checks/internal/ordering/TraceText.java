package org.lockbench.checks.internal.ordering;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** A failed run's steps as a table, whole or cut down to a screen. */
final class TraceText {
  static final int WHOLE_STEPS = 5_000;

  private static final int SCREEN_STEPS = 14;
  private static final int SCREEN_COLUMNS = 96;

  /** Larger numbers are nearly always flags. */
  private static final int MAX_DECIMAL = 0xFFFF;

  private final List<Step> trace;
  private final WordNames names;

  TraceText(List<Step> trace, WordNames names) {
    this.trace = trace;
    this.names = names;
  }

  String whole() {
    return table(
        trace.subList(Math.max(0, trace.size() - WHOLE_STEPS), trace.size()), Integer.MAX_VALUE);
  }

  /** The given steps, and the last of those by which the backends affected each other. */
  String screen(List<Step> telling) {
    Set<Word> contested = contestedWords();
    Set<Step> shown = new HashSet<>(telling);
    Set<List<?>> lines = new HashSet<>();
    for (int index = trace.size() - 1; index >= 0 && shown.size() < SCREEN_STEPS; index--) {
      Step step = trace.get(index);
      boolean matters = step.touch() == null || contested.contains(step.touch().word());
      // A spin loop shows its last turn alone, as does a word that is read over and over.
      if (matters && lines.add(List.of(step.backend(), action(step)))) {
        shown.add(step);
      }
    }
    return table(trace.stream().filter(shown::contains).toList(), SCREEN_COLUMNS);
  }

  private Set<Word> contestedWords() {
    Map<Word, Set<Integer>> users =
        trace.stream()
            .filter(step -> step.touch() != null)
            .collect(
                Collectors.groupingBy(
                    step -> Objects.requireNonNull(step.touch()).word(),
                    Collectors.mapping(Step::backend, Collectors.toSet())));
    users.entrySet().removeIf(use -> use.getValue().size() < 2 || use.getKey().newest.step == 0);
    return users.keySet();
  }

  private String table(List<Step> steps, int columns) {
    int width = steps.stream().mapToInt(step -> action(step).length()).max().orElse(1);
    String format = "%4s %7s  %-" + width + "s  %s";
    List<String> lines =
        new ArrayList<>(List.of(format.formatted("Step", "Backend", "", "Source")));
    for (Step step : steps) {
      List<String> callers = step.callers();
      String first = callers.isEmpty() ? "" : callers.get(0);
      StringBuilder line =
          new StringBuilder(format.formatted(step.number(), step.backend(), action(step), first));
      callers.stream()
          .skip(1)
          .map(caller -> " < " + caller)
          .takeWhile(caller -> line.length() + caller.length() <= columns)
          .forEachOrdered(line::append);
      lines.add(line.toString());
    }
    return String.join("\n", lines);
  }

  private String action(Step step) {
    Step.Touch touch = step.touch();
    if (touch == null) {
      return step.what();
    }
    return step.what()
        + " "
        + names.of(touch.word())
        + (touch.read() == null ? "" : ": " + number(touch.read().value))
        + (touch.written() == null ? "" : " := " + number(touch.written().value))
        + (touch.missed() == null ? "" : " STALE");
  }

  private static String number(int value) {
    return value < -MAX_DECIMAL || value > MAX_DECIMAL
        ? "0x" + Integer.toHexString(value)
        : Integer.toString(value);
  }
}
