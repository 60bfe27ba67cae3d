package org.lockbench.run;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/** The schedule of unpaired runs and predictions: each folder's planned forks that are missing. */
final class Rounds implements Schedule {
  private final Roster<?> roster;
  private final Settings settings;
  private final ForkStore forks;
  private final Function<Step, Duration> timeOfStep;
  private final Countdown countdown;

  Rounds(
      Roster<?> roster, Settings settings, ForkStore forks, Function<Step, Duration> timeOfStep) {
    this.roster = roster;
    this.settings = settings;
    this.forks = forks;
    this.timeOfStep = timeOfStep;
    List<Step> all = roster.folders().stream().flatMap(name -> missing(name).stream()).toList();
    countdown = new Countdown(all.size(), !forks.isEmpty(), expectedTime(all));
  }

  @Override
  public List<Step> next() {
    return roster.folders().stream()
        .map(this::missing)
        .filter(steps -> !steps.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  @Override
  public boolean isDone(String folder) {
    return missing(folder).isEmpty();
  }

  @Override
  public void taken(List<Step> steps, Duration time) {
    countdown.finished(steps.size(), expectedTime(steps), time);
  }

  @Override
  public Progress.Status status(String folder) {
    return countdown.status(folder);
  }

  @Override
  public String expectation() {
    return countdown.expectation();
  }

  private List<Step> missing(String folder) {
    return roster.rounds(folder, settings).stream().filter(step -> !forks.has(step)).toList();
  }

  private Duration expectedTime(List<Step> steps) {
    return steps.stream().map(timeOfStep).reduce(Duration.ZERO, Duration::plus);
  }
}
