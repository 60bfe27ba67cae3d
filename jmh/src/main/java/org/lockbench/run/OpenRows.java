package org.lockbench.run;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.lockbench.catalog.internal.Patch;
import org.lockbench.compare.Comparer;
import org.lockbench.compare.Estimate;
import org.lockbench.compare.Row;
import org.lockbench.compare.Verdict;
import org.lockbench.compare.internal.Ranking;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;
import org.lockbench.results.internal.JsonRows;
import org.lockbench.run.Questions.Duel;
import org.lockbench.run.internal.Method;

/** Finds the comparisons of a paired run that need more forks. It judges as {@code diff} does. */
record OpenRows(ResultFiles results, Questions questions, Loners loners, Method method) {
  /** Unpaired tests allow only one look, so their rows get this many forks and no more. */
  private static final int UNPAIRED_FORKS = Settings.DEFAULT.forks();

  private static final int PAIRS_OF_AN_ASIDE = 2;
  private static final int HANDICAP_OF_AN_ASIDE = 20;
  private static final double WIDEST_IN_A_TOUR = 1.15;

  /**
   * A comparison that needs more forks. A row that is compared with nothing stands on both sides.
   *
   * @param pairs how many it has
   * @param wanted about how many more would settle it; 0 while it lacks the plan's own number
   */
  record Open(Duel duel, int pairs, int wanted) {}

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
      if (pairs(duel) < fewestPairs(duel)) {
        open.add(new Open(duel, pairs(duel), 0));
      }
    }
    if (method.untilDecided() && open.isEmpty()) {
      undecided(folder, rows)
          .forEach(
              (duel, row) -> {
                // After a fork that scored zero, no number of pairs gives a verdict.
                if (row.estimate().basis() == Estimate.Basis.PAIRED
                    && isPaired(duel)
                    && duel.sides().stream().allMatch(this::hasRoom)) {
                  open.add(new Open(duel, pairs(duel), wanted(duel, row)));
                }
              });
    }
    return open;
  }

  private int fewestPairs(Duel duel) {
    if (method.untilDecided() && !isPaired(duel)) {
      return UNPAIRED_FORKS;
    }
    return method.untilDecided() && isAside(duel)
        ? PAIRS_OF_AN_ASIDE
        : results.plan().settings().forks();
  }

  private int wanted(Duel duel, Row row) {
    int missing =
        row.verdict() == Verdict.UNDECIDED
            ? row.forksToSettle().orElse(Settings.MAX_FORKS) - pairs(duel)
            : 1;
    return Math.max(1, missing) + (isAside(duel) ? HANDICAP_OF_AN_ASIDE : 0);
  }

  /** In the tour, the crowd of a patch that needs none. It gets the time that the others leave. */
  private boolean isAside(Duel duel) {
    Series row = duel.baseline();
    return results.plan().isTour()
        && row.threads() > method.cpus()
        && Patch.of(row.scenario().subject()).filter(Patch::formsGroups).isEmpty();
  }

  /** The tour also says how much a patch gains, and a verdict alone leaves a large gain vague. */
  private boolean isVague(Row row) {
    return results.plan().isTour()
        && row.estimate().high() > WIDEST_IN_A_TOUR * row.estimate().speedup();
  }

  private boolean hasRoom(Series row) {
    return results.forks().count(row) < Settings.MAX_FORKS;
  }

  private boolean isPaired(Duel duel) {
    return duel.sides().stream().noneMatch(loners::has)
        && (sharedSets(duel) > 0 || forks(duel) == 0);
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

  private Map<Duel, Row> undecided(String folder, List<Series> rows) {
    SetMarks.Rule rule = results.ruleOfFolder().apply(folder);
    List<Result> parsed =
        JsonRows.parse(
            rows.stream()
                .map(row -> results.forks().merged(row, rule).orElseThrow().toString())
                .collect(joining(",", "[", "]")));
    ResultSet all = ResultSet.of(folder, parsed);
    Map<Series, Result> resultOf = new HashMap<>();
    rows.forEach(row -> resultOf.put(row, parsed.get(resultOf.size())));
    Map<Duel, Row> undecided = new LinkedHashMap<>();
    for (Duel duel : questions.of(folder)) {
      Row row =
          Comparer.DEFAULT.compare(
              all,
              Objects.requireNonNull(resultOf.get(duel.baseline())),
              Objects.requireNonNull(resultOf.get(duel.candidate())),
              rule.tableRows());
      if (row.verdict() == Verdict.UNDECIDED || isVague(row) || pairs(duel) < Method.FEWEST_PAIRS) {
        undecided.put(duel, row);
      }
    }
    if (results.plan().command().equals(Run.COMMAND)) {
      for (Ranking ranking : Ranking.of(all)) {
        Series leader = rows.get(parsed.indexOf(ranking.leader()));
        for (Ranking.Entry entry : ranking.entries()) {
          Series rival = rows.get(parsed.indexOf(entry.result()));
          if (entry.standing() == Ranking.Standing.UNDECIDED
              && !undecided.containsKey(new Duel(rival, leader))) {
            undecided.putIfAbsent(new Duel(leader, rival), Objects.requireNonNull(entry.row()));
          }
        }
      }
    }
    return undecided;
  }
}
