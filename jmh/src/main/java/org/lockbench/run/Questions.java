package org.lockbench.run;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lockbench.run.internal.Question;
import org.lockbench.workload.Workloads;

/** The rows that a run compares with each other. */
final class Questions {
  private final Map<String, List<Matchup>> byFolder = new HashMap<>();
  private final boolean oneTable;

  Questions(Plan plan, Roster<Series> roster, List<Question> asked, boolean gated) {
    oneTable = plan.isTour() || gated;
    for (String folder : plan.folders()) {
      List<Series> rows = roster.in(folder);
      List<Matchup> matchups = asked.isEmpty() ? againstBaselines(rows) : named(asked, plan, rows);
      matchups.addAll(againstTheFirstLauncher(rows));
      byFolder.put(folder, matchups);
    }
  }

  private static List<Matchup> againstBaselines(List<Series> rows) {
    List<Matchup> matchups = new ArrayList<>();
    for (List<Series> rivals :
        rows.stream()
            .collect(groupingBy(Questions::setting, LinkedHashMap::new, toList()))
            .values()) {
      Series baseline =
          rivals.stream()
              .filter(row -> row.cell().file().equals(row.scenario().subject().before()))
              .findFirst()
              .orElse(rivals.get(0));
      rivals.stream()
          .filter(row -> !row.equals(baseline))
          .forEach(row -> matchups.add(new Matchup(baseline, row)));
    }
    return matchups;
  }

  private static List<Matchup> againstTheFirstLauncher(List<Series> rows) {
    List<Matchup> matchups = new ArrayList<>();
    Map<List<Object>, Series> firsts = new HashMap<>();
    for (Series row : rows) {
      Series first = firsts.putIfAbsent(List.of(row.cell(), row.mode()), row);
      if (first != null) {
        matchups.add(new Matchup(first, row));
      }
    }
    return matchups;
  }

  private static List<Object> setting(Series row) {
    Map<String, String> params = row.params();
    params.remove(Workloads.VARIANT);
    return List.of(row.mode(), row.threads(), params);
  }

  private static List<Matchup> named(List<Question> asked, Plan plan, List<Series> rows) {
    List<Matchup> matchups = new ArrayList<>();
    for (Question question : asked) {
      for (Series baseline : rowsOf(plan.cells().get(question.baseline()), rows)) {
        rowsOf(plan.cells().get(question.candidate()), rows).stream()
            .filter(candidate -> candidate.mode() == baseline.mode())
            .forEach(candidate -> matchups.add(new Matchup(baseline, candidate)));
      }
    }
    return matchups;
  }

  private static List<Series> rowsOf(Cell cell, List<Series> rows) {
    return rows.stream().filter(row -> row.cell().equals(cell)).toList();
  }

  List<Matchup> of(String folder) {
    return byFolder.getOrDefault(folder, List.of());
  }

  /** The comparisons that share one chance of a false verdict with this folder's. */
  int tableRows(String folder) {
    int all = byFolder.values().stream().mapToInt(List::size).sum();
    return Math.max(1, oneTable ? all : of(folder).size());
  }

  /** Parts these JVMs of one folder into groups, such that no comparison spans two. */
  List<List<Entrant>> rivals(List<Entrant> entrants) {
    Map<Slot, List<Entrant>> groupOfRow = new LinkedHashMap<>();
    for (Entrant entrant : entrants) {
      List<Entrant> alone = new ArrayList<>(List.of(entrant));
      entrant.rows().forEach(row -> groupOfRow.put(row, alone));
    }
    for (Matchup matchup : entrants.isEmpty() ? List.<Matchup>of() : of(entrants.get(0).folder())) {
      List<Entrant> kept = groupOfRow.get(matchup.baseline());
      List<Entrant> joining = groupOfRow.get(matchup.candidate());
      if (kept != null && joining != null && !kept.equals(joining)) {
        kept.addAll(joining);
        joining.forEach(entrant -> entrant.rows().forEach(row -> groupOfRow.put(row, kept)));
      }
    }
    return groupOfRow.values().stream().distinct().toList();
  }
}
