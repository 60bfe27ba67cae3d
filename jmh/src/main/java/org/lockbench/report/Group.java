package org.lockbench.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.lockbench.compare.internal.ModelRecord;
import org.lockbench.results.Metric;
import org.lockbench.results.Mode;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;
import org.lockbench.results.RunNotes;

/**
 * The rows of one benchmark class and mode, which can share an axis. Predictions never share one
 * with measurements.
 *
 * @param setting what all of them have in common
 */
record Group(
    String title, String setting, Mode mode, String unit, boolean predicted, List<Entry> entries) {
  /**
   * One row, ready to be drawn.
   *
   * @param score in the group's unit
   * @param question the method and parameters that set the row apart, without threads and rival
   * @param rival whose colour it takes
   * @param series the rival, with the source if several have it; empty if there is only one
   * @param repeat whether an earlier source has this rival too
   */
  record Entry(
      Result row, Metric score, String question, String rival, String series, boolean repeat) {
    /** The question and the threads. */
    String situation() {
      boolean known = row.threads() != Result.UNKNOWN_THREADS;
      String threads = row.threads() + (row.threads() == 1 ? " thread" : " threads");
      return known ? (question.isEmpty() ? "" : question + ", ") + threads : question;
    }
  }

  private record Sourced(Result row, ResultSet source) {}

  ModelRecord record() {
    return ModelRecord.of(entries.stream().map(Entry::row));
  }

  static List<Group> of(Study study) {
    List<Sourced> all = new ArrayList<>();
    study.sources().forEach(set -> set.rows().forEach(row -> all.add(new Sourced(row, set))));
    List<Group> groups = new ArrayList<>();
    for (List<Sourced> sameClass : grouped(all, Group::title).values()) {
      for (List<Sourced> sameMode :
          grouped(sameClass, item -> List.of(item.row().mode(), item.row().predicted())).values()) {
        String first = sameMode.get(0).row().primary().unit();
        grouped(sameMode, item -> inUnit(item.row(), first).unit())
            .forEach((unit, items) -> groups.add(group(study, unit, items)));
      }
    }
    return groups;
  }

  private static Group group(Study study, String unit, List<Sourced> items) {
    Result first = items.get(0).row();
    List<String> shared = facts(study, first);
    items.forEach(item -> shared.retainAll(facts(study, item.row())));
    Map<String, List<Sourced>> byRival =
        grouped(items, item -> study.rival(item.row(), item.source().name()));
    List<Entry> entries = new ArrayList<>();
    for (String rival : inPlannedOrder(byRival.keySet(), items.get(0))) {
      List<Sourced> own = byRival.getOrDefault(rival, List.of());
      String firstSource = own.get(0).source().name();
      boolean repeated = own.stream().anyMatch(item -> !item.source().name().equals(firstSource));
      for (Sourced item : own) {
        String source = item.source().name();
        boolean alone = rival.equals(source) && study.sources().size() == 1;
        String series = repeated ? rival + " in " + source : alone ? "" : rival;
        List<String> facts = facts(study, item.row());
        facts.removeAll(shared);
        entries.add(
            new Entry(
                item.row(),
                inUnit(item.row(), unit),
                String.join(" ", facts),
                rival,
                series,
                !source.equals(firstSource)));
      }
    }
    Map<String, Integer> order = new HashMap<>();
    entries.forEach(entry -> order.putIfAbsent(entry.question(), order.size()));
    entries.sort(
        Comparator.<Entry>comparingInt(entry -> order.getOrDefault(entry.question(), 0))
            .thenComparingInt(entry -> entry.row().threads()));
    return new Group(
        title(items.get(0)) + (first.predicted() ? " (predicted)" : ""),
        String.join(", ", shared),
        first.mode(),
        unit,
        first.predicted(),
        entries);
  }

  /** The baseline keeps its place, so that releases stay in the order of their dates. */
  private static List<String> inPlannedOrder(Set<String> rivals, Sourced any) {
    List<String> order = new ArrayList<>();
    RunNotes.Subject plan = any.source().run().subjects().get(any.row().benchmarkClass());
    if (plan != null) {
      order.addAll(plan.variants());
    }
    order.addAll(rivals);
    return order.stream().filter(rivals::contains).distinct().toList();
  }

  private static String title(Sourced item) {
    String experiment = item.source().run().experiment(item.row());
    return className(item.row()) + (experiment.isEmpty() ? "" : ", " + experiment);
  }

  private static Metric inUnit(Result row, String unit) {
    return row.primary().in(unit).orElse(row.primary());
  }

  /** Without its package, which text tables leave out. */
  private static String className(Result row) {
    String name = row.benchmarkClass();
    return name.isEmpty() ? "Benchmarks" : name.substring(name.lastIndexOf('.') + 1);
  }

  private static List<String> facts(Study study, Result row) {
    List<String> facts = new ArrayList<>(List.of(row.method()));
    row.params()
        .forEach(
            (name, value) -> {
              if (!name.equals(study.parameter())) {
                facts.add(name + "=" + value);
              }
            });
    return facts;
  }

  Set<String> rivals() {
    return grouped(entries, Entry::rival).keySet();
  }

  /** What the scores measure. */
  String quantity() {
    return switch (mode) {
      case THROUGHPUT -> "throughput";
      case AVERAGE_TIME -> "average time";
      case SAMPLE_TIME -> "sampled time";
      case SINGLE_SHOT -> "single-shot time";
    };
  }

  /** What one dot stands for. */
  String sample() {
    return predicted ? "seed" : "fork";
  }

  String axis() {
    return "%s%s (%s), %s is better"
        .formatted(
            predicted ? "predicted " : "",
            quantity(),
            unit,
            mode.higherIsBetter() ? "higher" : "lower");
  }

  /** Groups in order of first appearance. */
  static <K, T> Map<K, List<T>> grouped(List<T> items, Function<T, K> key) {
    return items.stream().collect(groupingBy(key, LinkedHashMap::new, toList()));
  }
}
