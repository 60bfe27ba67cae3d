package org.lockbench.locks.internal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.lockbench.catalog.Trait;
import org.lockbench.results.PlainText;
import org.lockbench.workload.Scenario;

/** The tables as the terminal shows them. */
public final class LockText {
  private static final String FAMILY = "Family";

  private LockText() {}

  public static String of(LockTable table) {
    String title =
        format(
            "%s%s: %,d operations%n",
            table.scenario(), changes(table.scenario()), table.operations());
    if (table.rows().isEmpty()) {
      return title + format("  It took no lock that lockbench can see.%n");
    }
    int width =
        table.rows().stream()
            .mapToInt(row -> row.family().length())
            .reduce(FAMILY.length(), Math::max);
    String line = "  %-" + width + "s  %-9s  %8s  %7s  %12s  %7s%s%n";
    Optional<String> real = table.realRelease().map(release -> "  | Real " + release);
    StringBuilder text = new StringBuilder(title);
    text.append(
        format(
            line, FAMILY, "Mode", "Per op", "Waited", "Waited ns/op", "Of time", real.orElse("")));
    for (LockTable.Row row : table.rows()) {
      LockTable.Real theirs = row.realServer();
      text.append(
          format(
              line,
              PlainText.of(row.family()),
              row.mode(),
              figure("%.3f", row.perOperation(), 0.001),
              figure("%.2f", 100 * row.waitedShare(), 0.01) + "%",
              figure("%,.1f", row.waitedNanosPerOperation(), 0.1),
              figure("%.1f", 100 * row.timeShare(), 0.1) + "%",
              theirs != null
                  ? format("  | %7.3f", theirs.perTransaction())
                  : real.isPresent() ? "  |" : ""));
    }
    return text.toString();
  }

  /** What a reader must know about these tables. */
  public static List<String> notes(List<LockTable> tables) {
    List<String> notes = new ArrayList<>();
    notes.add("Counting slows the threads and changes how they meet: use run to compare speeds.");
    if (tables.stream()
        .flatMap(table -> table.rows().stream())
        .anyMatch(row -> row.mode().equals("wait"))) {
      notes.add(
          "Mode wait counts the waits that acquire nothing, such as those of a group's followers.");
    }
    if (tables.stream()
        .map(LockTable::scenario)
        .anyMatch(
            each -> each.threads() > 1 && each.traits().contains(Trait.WAITS_OUTSIDE_BACKEND))) {
      notes.add(
          "Where a variant waits by its own means, any acquisition of over 1 us counts as a wait.");
    }
    if (tables.stream().anyMatch(table -> table.realRelease().isPresent())) {
      notes.add(
          "Real: LWLocks per transaction, measured elsewhere on a PostgreSQL server with one client.");
    } else if (tables.stream()
        .anyMatch(table -> table.scenario().subject().name().equals("pgbench"))) {
      notes.add("A real server's counts are known for pg9.6 and pg17, at scale=10 and scale=300.");
    }
    return notes;
  }

  private static String changes(Scenario scenario) {
    return scenario.subject().settings().stream()
        .filter(setting -> !setting.defaultValue().equals(scenario.values().get(setting.name())))
        .map(setting -> ", " + setting.name() + "=" + scenario.values().get(setting.name()))
        .collect(joining());
  }

  /** Something that happened never shows as zero. */
  private static String figure(String pattern, double value, double least) {
    return value > 0 && value < least ? "<" + format(pattern, least) : format(pattern, value);
  }

  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
