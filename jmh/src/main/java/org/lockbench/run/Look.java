package org.lockbench.run;

import static java.util.stream.Collectors.joining;

import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.lockbench.compare.Comparer;
import org.lockbench.compare.Row;
import org.lockbench.compare.internal.Ranking;
import org.lockbench.compare.internal.Ranking.Entry;
import org.lockbench.compare.internal.Ranking.Standing;
import org.lockbench.results.Result;
import org.lockbench.results.ResultSet;
import org.lockbench.results.internal.JsonRows;

/**
 * One folder's forks so far, judged as {@code diff} judges them. Nothing is carried from one look
 * to the next, so a resumed run goes on as the first would have.
 */
final class Look {
  /** Pairs that differ by more show JVMs that are either fast or slow. */
  private static final double STEADY_SPREAD = 3;

  private record Place(Ranking ranking, Entry entry) {}

  private final ResultSet all;
  private final int tableRows;
  private final Map<Slot, Result> resultOf = new HashMap<>();
  private final Map<Result, Slot> slotOf = new HashMap<>();
  private final Map<Slot, Place> places = new LinkedHashMap<>();

  /** If not, a loser's few forks may all have been unlucky. Losers' own scatter is no such sign. */
  private final boolean steady;

  /** Takes rows that all have a fork. */
  Look(String folder, List<Slot> rows, ResultFiles results, boolean ranked) {
    SetMarks.Rule rule = results.ruleOfFolder().apply(folder);
    List<Result> parsed =
        JsonRows.parse(
            rows.stream()
                .map(row -> results.forks().merged(row, rule).orElseThrow().toString())
                .collect(joining(",", "[", "]")));
    all = ResultSet.of(folder, parsed);
    tableRows = rule.tableRows();
    for (int i = 0; i < rows.size(); i++) {
      resultOf.put(rows.get(i), parsed.get(i));
      slotOf.put(parsed.get(i), rows.get(i));
    }
    for (Ranking ranking : ranked ? Ranking.of(all) : List.<Ranking>of()) {
      ranking.entries().forEach(each -> places.put(slot(each.result()), new Place(ranking, each)));
    }
    steady =
        places.values().stream()
            .map(Place::entry)
            .filter(entry -> entry.standing() != Standing.BEHIND)
            .allMatch(Look::isSteady);
  }

  private Slot slot(Result row) {
    return Objects.requireNonNull(slotOf.get(row));
  }

  Row judge(Matchup matchup) {
    return Comparer.DEFAULT.compare(
        all,
        Objects.requireNonNull(resultOf.get(matchup.baseline())),
        Objects.requireNonNull(resultOf.get(matchup.candidate())),
        tableRows);
  }

  /** Each ranking's leader against the variants that may yet tie with it or beat it. */
  Map<Matchup, Row> contests() {
    Map<Matchup, Row> contests = new LinkedHashMap<>();
    places.forEach(
        (rival, place) -> {
          if (place.entry().standing() == Standing.UNDECIDED) {
            contests.put(
                new Matchup(slot(place.ranking().leader()), rival),
                Objects.requireNonNull(place.entry().row()));
          }
        });
    return contests;
  }

  /** Whether the candidate is behind in a ranking that the baseline is part of. */
  boolean isOfALoser(Matchup matchup) {
    Place baseline = places.get(matchup.baseline());
    Place candidate = places.get(matchup.candidate());
    return baseline != null
        && candidate != null
        && candidate.entry().standing() == Standing.BEHIND
        && baseline.ranking().equals(candidate.ranking());
  }

  /** A ranking of two has nobody to leave its time to. */
  boolean isOfAClearLoser(Matchup matchup) {
    return steady
        && isOfALoser(matchup)
        && Objects.requireNonNull(places.get(matchup.candidate())).ranking().entries().size() > 2;
  }

  private static boolean isSteady(Entry entry) {
    Row row = entry.row();
    if (row == null) {
      return true;
    }
    DoubleSummaryStatistics pairs =
        row.pairs().stream().mapToDouble(Double::doubleValue).summaryStatistics();
    return pairs.getCount() > 0 && pairs.getMax() <= STEADY_SPREAD * pairs.getMin();
  }
}
