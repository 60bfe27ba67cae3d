package org.lockbench.run;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.lockbench.compare.Comparer;
import org.lockbench.compare.Row;
import org.lockbench.compare.Verdict;
import org.lockbench.compare.internal.Ranking;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;
import org.lockbench.results.internal.JsonRows;
import org.lockbench.run.Questions.Duel;

/** Finds the comparisons of a paired run that need more forks. It judges as {@code diff} does. */
record OpenRows(ResultFiles results, Questions questions, Loners loners, boolean untilDecided) {
  /** Unpaired tests allow only one look, so their rows get this many forks and no more. */
  private static final int UNPAIRED_FORKS = Settings.DEFAULT.forks();

  /**
   * A comparison that needs more forks. A row that is compared with nothing stands on both sides.
   *
   * @param pairs how many it has
   */
  record Open(Duel duel, int pairs) {}

  List<Open> in(String folder) {
    List<Series> rows = results.plan().series(folder);
    List<Duel> duels = new ArrayList<>(questions.of(folder));
    for (Series row : rows) {
      if (duels.stream().noneMatch(duel -> duel.sides().contains(row))) {
        duels.add(new Duel(row, row));
      }
    }
    List<Open> open = new ArrayList<>();
    for (Duel duel : duels) {
      boolean unpaired = untilDecided && !isPaired(duel);
      if (pairs(duel) < (unpaired ? UNPAIRED_FORKS : results.plan().settings().forks())) {
        open.add(new Open(duel, pairs(duel)));
      }
    }
    if (untilDecided && open.isEmpty()) {
      undecided(folder, rows).stream()
          .filter(this::isPaired)
          .filter(duel -> duel.sides().stream().allMatch(this::hasRoom))
          .forEach(duel -> open.add(new Open(duel, pairs(duel))));
    }
    return open;
  }

  private boolean hasRoom(Series row) {
    return results.forks().count(row) < Settings.MAX_FORKS;
  }

  private boolean isPaired(Duel duel) {
    return duel.sides().stream().noneMatch(loners::has) && (sharedSets(duel) > 0 || forks(duel) == 0);
  }

  private int pairs(Duel duel) {
    return isPaired(duel) ? sharedSets(duel) : forks(duel);
  }

  private int sharedSets(Duel duel) {
    Set<String> shared = results.forks().setsOf(duel.baseline());
    shared.retainAll(results.forks().setsOf(duel.candidate()));
    return shared.size();
  }

  private int forks(Duel duel) {
    return duel.sides().stream().mapToInt(results.forks()::count).min().orElse(0);
  }

  private List<Duel> undecided(String folder, List<Series> rows) {
    SetMarks.Rule rule = results.ruleOfFolder().apply(folder);
    List<Result> parsed =
        JsonRows.parse(
            rows.stream()
                .map(row -> results.forks().merged(row, rule).orElseThrow().toString())
                .collect(joining(",", "[", "]")));
    ResultSet all = ResultSet.of(folder, parsed);
    Map<Series, Result> resultOf = new HashMap<>();
    rows.forEach(row -> resultOf.put(row, parsed.get(resultOf.size())));
    List<Duel> undecided = new ArrayList<>();
    for (Duel duel : questions.of(folder)) {
      Row row =
          Comparer.DEFAULT.compare(
              all,
              Objects.requireNonNull(resultOf.get(duel.baseline())),
              Objects.requireNonNull(resultOf.get(duel.candidate())),
              rule.tableRows());
      if (row.verdict() == Verdict.UNDECIDED) {
        undecided.add(duel);
      }
    }
    if (results.plan().command().equals(Run.COMMAND)) {
      for (Ranking ranking : Ranking.of(all)) {
        Series leader = rows.get(parsed.indexOf(ranking.leader()));
        ranking.entries().stream()
            .filter(entry -> entry.standing() == Ranking.Standing.UNDECIDED)
            .map(entry -> rows.get(parsed.indexOf(entry.result())))
            .filter(rival -> !undecided.contains(new Duel(rival, leader)))
            .forEach(rival -> undecided.add(new Duel(leader, rival)));
      }
    }
    return undecided.stream().distinct().toList();
  }
}
