package org.lockbench.run;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.lockbench.compare.Estimate;
import org.lockbench.compare.Row;
import org.lockbench.compare.Verdict;
import org.lockbench.run.internal.Method;

/** Finds the comparisons of a paired run that need more forks. */
record OpenRows(Agenda agenda, ResultFiles results, Loners loners) {
  /** Unpaired tests allow only one look, so their rows get this many forks and no more. */
  private static final int UNPAIRED_FORKS = Settings.DEFAULT.forks();

  private static final int PAIRS_OF_A_CLEAR_LOSER = 3;
  private static final int PAIRS_OF_AN_ASIDE = 2;
  private static final int HANDICAP_OF_AN_ASIDE = 20;
  private static final double WIDEST_NARROW_RANGE = 1.15;

  /**
   * A comparison that needs more forks. A row that is compared with nothing stands on both sides.
   *
   * @param pairs how many it has
   * @param wanted about how many more would settle it; 0 while it lacks the plan's own number
   */
  record Open(Matchup matchup, int pairs, int wanted) {}

  List<Open> in(String folder) {
    List<Slot> rows =
        agenda.roster().in(folder).stream()
            .filter(row -> !agenda.hasFailed(row))
            .map(Slot.class::cast)
            .toList();
    List<Matchup> matchups = new ArrayList<>(matchups(folder));
    for (Slot row : rows) {
      if (matchups.stream().noneMatch(matchup -> matchup.sides().contains(row))) {
        matchups.add(new Matchup(row, row));
      }
    }
    List<Open> open = new ArrayList<>();
    for (Matchup matchup : matchups) {
      if (pairs(matchup) < fewestPairs(matchup)) {
        open.add(new Open(matchup, pairs(matchup), 0));
      }
    }
    if (!agenda.method().untilDecided()
        || rows.isEmpty()
        || !open.stream().allMatch(this::mayEndEarly)) {
      return open;
    }
    Look look = new Look(folder, rows, results, agenda.ranks());
    open.removeIf(each -> endsEarly(each.matchup(), look) || wasDropped(each.matchup()));
    if (open.isEmpty()) {
      undecided(folder, look)
          .forEach(
              (matchup, row) -> {
                // After a fork that scored zero, no number of pairs gives a verdict.
                if (row.estimate().basis() == Estimate.Basis.PAIRED
                    && isPaired(matchup)
                    && matchup.sides().stream().allMatch(this::hasRoom)) {
                  open.add(new Open(matchup, pairs(matchup), wanted(matchup, row, look)));
                }
              });
    }
    return open;
  }

  /** A gate asks about every row, and not about who leads. */
  private boolean favoursLeaders() {
    return agenda.ranks() && !agenda.method().gated();
  }

  private boolean mayEndEarly(Open open) {
    return favoursLeaders() && open.pairs() >= PAIRS_OF_A_CLEAR_LOSER;
  }

  /** Only with both of its verdicts, so that dropping a variant leaves no question open. */
  private boolean endsEarly(Matchup matchup, Look look) {
    return favoursLeaders()
        && isPaired(matchup)
        && pairs(matchup) >= PAIRS_OF_A_CLEAR_LOSER
        && look.isOfAClearLoser(matchup)
        && look.judge(matchup).verdict() != Verdict.UNDECIDED;
  }

  /**
   * A variant that began with its baseline, and fell behind it in sets, was dropped. The budget
   * pays for its return, unlike for forks that were lost.
   */
  private boolean wasDropped(Matchup matchup) {
    ForkStore forks = results.forks();
    return forks.count(matchup.baseline()) >= fewestPairs(matchup)
        && forks
            .first(matchup.baseline())
            .map(SetMarks::setOf)
            .filter(forks.setsOf(matchup.candidate())::contains)
            .isPresent();
  }

  private List<Matchup> matchups(String folder) {
    return agenda.matchups(folder).stream()
        .filter(matchup -> matchup.sides().stream().noneMatch(agenda::hasFailed))
        .toList();
  }

  private int fewestPairs(Matchup matchup) {
    if (agenda.method().untilDecided() && !isPaired(matchup)) {
      return UNPAIRED_FORKS;
    }
    if (matchup.baseline().equals(matchup.candidate())) {
      return agenda.forksOfALoneRow();
    }
    return agenda.method().untilDecided() && agenda.isAside(matchup.baseline())
        ? PAIRS_OF_AN_ASIDE
        : agenda.settings().forks();
  }

  private int wanted(Matchup matchup, Row row, Look look) {
    boolean undecided = row.verdict() == Verdict.UNDECIDED;
    int missing = undecided ? row.forksToSettle().orElse(Settings.MAX_FORKS) - pairs(matchup) : 1;
    boolean aside =
        agenda.isAside(matchup.baseline())
            || (undecided && favoursLeaders() && look.isOfALoser(matchup));
    return Math.max(1, missing) + (aside ? HANDICAP_OF_AN_ASIDE : 0);
  }

  private boolean isVague(Row row) {
    return agenda.wantsNarrowRanges()
        && row.estimate().high() > WIDEST_NARROW_RANGE * row.estimate().speedup();
  }

  private boolean hasRoom(Slot row) {
    return results.forks().count(row) < Settings.MAX_FORKS;
  }

  private boolean isPaired(Matchup matchup) {
    return matchup.sides().stream().noneMatch(loners::has)
        && (sharedSets(matchup) > 0 || forks(matchup) == 0);
  }

  private int pairs(Matchup matchup) {
    return isPaired(matchup) ? sharedSets(matchup) : forks(matchup);
  }

  private int sharedSets(Matchup matchup) {
    Set<String> shared = results.forks().setsOf(matchup.baseline());
    shared.retainAll(results.forks().setsOf(matchup.candidate()));
    return shared.size();
  }

  private int forks(Matchup matchup) {
    return matchup.sides().stream().mapToInt(results.forks()::count).min().orElse(0);
  }

  private Map<Matchup, Row> undecided(String folder, Look look) {
    Map<Matchup, Row> undecided = new LinkedHashMap<>();
    for (Matchup matchup : matchups(folder)) {
      Row row = look.judge(matchup);
      if (row.verdict() == Verdict.UNDECIDED
          || isVague(row)
          || (pairs(matchup) < Method.FEWEST_PAIRS && !endsEarly(matchup, look))) {
        undecided.put(matchup, row);
      }
    }
    look.contests()
        .forEach(
            (contest, row) -> {
              if (!undecided.containsKey(contest.reversed())) {
                undecided.putIfAbsent(contest, row);
              }
            });
    return undecided;
  }
}
