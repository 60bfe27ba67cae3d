package org.lockbench.duel.internal;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lockbench.internal.UsageException;

/**
 * Who meets whom.
 *
 * @param contests each has the rivals of one setting, the baseline first; or a row that has none
 * @param warnings name the rows that meet nobody
 */
public record Draw(List<Side> sides, List<List<Contender>> contests, List<String> warnings) {
  private static final int MOST_NAMED = 8;

  /** Each side against the first. A row that only some have is kept, so that a gate can miss it. */
  public static Draw ofSides(List<Side> sides, List<Contender> contenders) {
    String baseline = sides.get(0).name();
    List<List<Contender>> contests = new ArrayList<>();
    Map<String, List<String>> absent = new LinkedHashMap<>();
    for (List<Contender> rivals : bySetting(contenders)) {
      for (Side side : sides) {
        if (find(rivals, side.name()) == null) {
          absent
              .computeIfAbsent(side.name(), unused -> new ArrayList<>())
              .add(rivals.get(0).setting().describe());
        }
      }
      if (find(rivals, baseline) == null) {
        rivals.forEach(lone -> contests.add(List.of(lone)));
      } else {
        contests.add(rivals);
      }
    }
    List<String> warnings = new ArrayList<>();
    absent.forEach(
        (side, rows) -> warnings.add("not in " + side + ", and so not compared: " + some(rows)));
    return checked(sides, contests, warnings);
  }

  /** Within one side: each value or method against the chosen one, or else its class's first. */
  public static Draw within(
      Side side, List<Contender> contenders, String by, @Nullable String chosen) {
    String wanted =
        chosen == null || by.equals(Selection.BY_BENCHMARK) ? chosen : by + "=" + chosen;
    List<Contender> named = contenders.stream().filter(each -> !each.variant().isEmpty()).toList();
    if (wanted != null && find(named, wanted) == null) {
      throw new UsageException(
          "--baseline %s is none of %s"
              .formatted(chosen, some(named.stream().map(Contender::variant).toList())));
    }
    Map<String, String> baselines = new HashMap<>();
    for (Contender each : named) {
      baselines.merge(
          each.setting().benchmarkClass(),
          each.variant(),
          (first, later) -> later.equals(wanted) ? later : first);
    }
    List<List<Contender>> contests = new ArrayList<>();
    List<String> alone = new ArrayList<>();
    for (List<Contender> rivals : bySetting(contenders)) {
      String baseline = baselines.get(rivals.get(0).setting().benchmarkClass());
      if (baseline == null || rivals.size() == 1 || find(rivals, baseline) == null) {
        rivals.forEach(
            each ->
                alone.add(each.variant().isEmpty() ? each.setting().describe() : each.describe()));
      } else {
        contests.add(
            rivals.stream()
                .sorted(Comparator.comparing(each -> !each.variant().equals(baseline)))
                .toList());
      }
    }
    String why =
        "left out, since --by %s gives them no rival or no baseline with the same mode, threads and parameters: ";
    return checked(
        List.of(side),
        contests,
        alone.isEmpty() ? List.of() : List.of(why.formatted(by) + some(alone)));
  }

  private static Draw checked(
      List<Side> sides, List<List<Contender>> contests, List<String> warnings) {
    Draw draw = new Draw(sides, contests, warnings);
    if (draw.comparisons() == 0) {
      throw new UsageException(
          "there is nothing to compare: "
              + (warnings.isEmpty() ? "no benchmarks are listed" : String.join("; ", warnings)));
    }
    return draw;
  }

  public int comparisons() {
    return contests.stream().mapToInt(rivals -> rivals.size() - 1).sum();
  }

  private static List<List<Contender>> bySetting(List<Contender> contenders) {
    return List.copyOf(
        contenders.stream()
            .collect(groupingBy(Contender::setting, LinkedHashMap::new, toList()))
            .values());
  }

  private static @Nullable Contender find(List<Contender> rivals, String variant) {
    return rivals.stream().filter(each -> each.variant().equals(variant)).findFirst().orElse(null);
  }

  static String some(List<String> names) {
    List<String> all = names.stream().distinct().toList();
    return all.size() <= MOST_NAMED
        ? String.join(", ", all)
        : String.join(", ", all.subList(0, MOST_NAMED))
            + " and "
            + (all.size() - MOST_NAMED)
            + " more";
  }
}
