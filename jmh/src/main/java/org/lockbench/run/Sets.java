package org.lockbench.run;

import static java.util.Comparator.comparingInt;

import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.lockbench.run.OpenRows.Open;
import org.lockbench.run.internal.Method;

/**
 * The schedule of paired runs: one more set for the open rows of some folder. A fixed number of
 * forks is taken folder by folder. A budget first goes round the folders, so that none is left
 * without, and then to the rows that are nearest to a verdict.
 */
final class Sets implements Schedule {
  private final Agenda agenda;
  private final ForkStore forks;
  private final OpenRows rows;
  private final Budget budget;
  private final Countdown countdown;
  private final Map<String, List<Open>> open = new HashMap<>();

  /** How long each folder's last set took, against its estimate. */
  private final Map<String, Double> pace = new HashMap<>();

  Sets(OpenRows rows, Budget budget) {
    this.rows = rows;
    this.budget = budget;
    agenda = rows.agenda();
    forks = rows.results().forks();
    int missing = 0;
    Duration expected = Duration.ZERO;
    for (String folder : agenda.roster().folders()) {
      int sets =
          openIn(folder).isEmpty() ? 0 : Math.max(0, agenda.settings().forks() - pairs(folder));
      missing += sets * steps(folder).size();
      expected = expected.plus(agenda.expectedTime(steps(folder)).multipliedBy(sets));
    }
    countdown = new Countdown(missing, !forks.isEmpty(), expected);
  }

  @Override
  public List<Step> next() {
    List<String> due =
        agenda.roster().folders().stream().filter(folder -> !isDone(folder)).toList();
    Optional<String> folder =
        agenda.method().untilDecided()
            ? due.stream().min(comparingInt(this::wanted).thenComparingInt(this::pairs))
            : due.stream().findFirst();
    return folder.map(this::steps).orElse(List.of());
  }

  @Override
  public boolean isDone(String folder) {
    if (openIn(folder).isEmpty()) {
      return true;
    }
    long millis =
        (long) (agenda.expectedTime(steps(folder)).toMillis() * pace.getOrDefault(folder, 1.0));
    return agenda.method().untilDecided()
        && !budget.allows(pairs(folder), wanted(folder) == 0, Duration.ofMillis(millis));
  }

  @Override
  public void taken(List<Step> steps, Duration time) {
    String folder = steps.get(0).slot().folder();
    open.remove(folder);
    budget.spend(time);
    pace.put(folder, (double) time.toMillis() / agenda.expectedTime(steps).toMillis());
    countdown.finished(steps.size(), agenda.expectedTime(steps), time);
  }

  @Override
  public Progress.Status status(String folder) {
    if (!agenda.method().untilDecided()) {
      return countdown.status(folder);
    }
    return new Progress.Status(
        budget.shareSpent(),
        "%s: pair %s, %s open, %s of the budget left"
            .formatted(folder, pairs(folder) + 1, openRows(), Pace.inWords(budget.left())));
  }

  @Override
  public String expectation() {
    if (!agenda.method().untilDecided()) {
      return countdown.expectation();
    }
    Duration most =
        Collections.max(
            List.of(budget.left(), budget.isChosen() ? Duration.ZERO : countdown.expected()));
    return "at most about %s for %s".formatted(Pace.inWords(most), openRows());
  }

  /** Whether the budget ended before the last row was decided. */
  boolean leftRowsOpen() {
    return agenda.roster().folders().stream().anyMatch(folder -> !openIn(folder).isEmpty());
  }

  private String openRows() {
    int count = agenda.roster().folders().stream().mapToInt(folder -> openIn(folder).size()).sum();
    return count + (count == 1 ? " row" : " rows");
  }

  private List<Open> openIn(String folder) {
    return open.computeIfAbsent(folder, rows::in);
  }

  private int pairs(String folder) {
    return nearest(folder).mapToInt(Open::pairs).min().orElse(0);
  }

  private int wanted(String folder) {
    return openIn(folder).stream().mapToInt(Open::wanted).min().orElse(0);
  }

  /** Rows that are about as near as the nearest come along, since their JVMs start anyway. */
  private Stream<Open> nearest(String folder) {
    int farthest = 2 * wanted(folder) + Method.FEWEST_PAIRS;
    return openIn(folder).stream().filter(each -> each.wanted() <= farthest);
  }

  private List<Step> steps(String folder) {
    return nearest(folder)
        .flatMap(each -> each.matchup().sides().stream())
        .distinct()
        .sorted(comparingInt(Slot::row))
        .map(forks::nextStep)
        .toList();
  }
}
