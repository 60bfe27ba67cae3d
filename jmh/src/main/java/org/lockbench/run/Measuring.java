package org.lockbench.run;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Puts together the schedule and the sampler that a run's method calls for. */
final class Measuring {
  private final RunFile file;
  private final ResultFiles results;
  private final Notices notices;
  private final Budget budget;
  private final Schedule schedule;
  private final Sampler sampler;

  Measuring(Agenda agenda, RunFolder folder, RunFile file, Notices notices) {
    this.file = file;
    this.notices = notices;
    ForkStore forks = new ForkStore(agenda.roster(), folder);
    results =
        new ResultFiles(
            agenda.roster(),
            folder,
            forks,
            name -> new SetMarks.Rule(agenda.tableRows(name), file.isSequential()));
    budget = new Budget(agenda.usualBudget(), agenda.method(), file.spent());
    Loners loners = new Loners(forks, notices);
    schedule =
        agenda.method().paired()
            ? new Sets(new OpenRows(agenda, results, loners), budget)
            : new Rounds(
                agenda.roster(),
                agenda.settings(),
                forks,
                step -> agenda.expectedTime(List.of(step)));
    sampler = agenda.sampler(forks, loners, notices);
  }

  boolean hasForks() {
    return !results.forks().isEmpty();
  }

  RunFile file() {
    return file;
  }

  boolean isComplete() {
    return schedule.next().isEmpty();
  }

  String expectation() {
    return schedule.expectation()
        + results.roster().folders().stream()
            .filter(name -> !schedule.isDone(name))
            .collect(joining(", ", " of ", ""));
  }

  void run(Consumer<Path> finished) {
    boolean measures = !isComplete();
    // A paired run that is topped up is judged anew, even if that leaves nothing to measure.
    if (measures || schedule instanceof Sets) {
      save();
    }
    new Sampling(schedule, results, notices.progress(), this::save).run(sampler, finished);
    if (measures && leftRowsOpen()) {
      budget.exhaust();
      save();
    }
  }

  private void save() {
    file.setSpent(budget.spent());
    file.addWarnings(notices.warnings());
    file.write(results.folder());
  }

  /** A budget to suggest, if this one has ended before the last row was decided. */
  Optional<String> largerBudget() {
    return leftRowsOpen()
        ? Optional.of((2 * budget.spent().toSeconds() / 60 + 1) + "m")
        : Optional.empty();
  }

  private boolean leftRowsOpen() {
    return schedule instanceof Sets sets && sets.leftRowsOpen();
  }
}
