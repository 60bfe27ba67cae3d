package org.lockbench.run;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.lockbench.duel.internal.Contender;
import org.lockbench.duel.internal.Contest;
import org.lockbench.duel.internal.Effort;
import org.lockbench.duel.internal.ForkFailure;
import org.lockbench.duel.internal.Pacing;
import org.lockbench.results.PlainText;
import org.lockbench.results.internal.RowMarks;
import org.lockbench.run.internal.Anonymous;
import org.lockbench.run.internal.DuelOrder;
import org.lockbench.run.internal.Terms;

/** Takes the sets of a duel. A row that fails drops out, since it says nothing of the others. */
final class DuelForks implements Sampler {
  /** On a machine that stalls all the time, measuring again would never end. */
  private static final int MOST_ATTEMPTS = 3;

  private static final int LONGEST_CAUSE = 300;

  private final Terms terms;
  private final RunFolder folder;
  private final Notices notices;
  private final List<Contest> contests;
  private final Map<Integer, String> failureOfRow = new LinkedHashMap<>();

  DuelForks(DuelOrder order, Terms terms, RunFolder folder, Notices notices) {
    this.terms = terms;
    this.folder = folder;
    this.notices = notices;
    Settings settings = terms.settings();
    Effort effort =
        new Effort(
            settings.measurementIterations(),
            settings.iteration(),
            settings.quick(),
            order.wholeForks(),
            order.timeout(),
            terms.method().cpus(),
            Lineups.memory());
    contests =
        order.draw().contests().stream()
            .map(
                rivals ->
                    new Contest(
                        rivals,
                        effort,
                        order.workspace(),
                        line -> notices.warn(PlainText.of("warning: " + line))))
            .toList();
  }

  /** A row's further forks are taken as this one was. */
  void settle(DuelSlot row, JsonNode keptFork) {
    contests.get(row.contest()).settle(Pacing.of(keptFork));
  }

  Duration expectedTime(DuelSlot row) {
    return contests.get(row.contest()).expectedTime(row.contender());
  }

  boolean hasFailed(Slot row) {
    return failureOfRow.containsKey(row.row());
  }

  @Override
  public void take(List<Step> steps, Keeper keeper) {
    for (List<Step> set :
        steps.stream()
            .collect(groupingBy(step -> slot(step).contest(), LinkedHashMap::new, toList()))
            .values()) {
      keeper.starting();
      Map<Step, ObjectNode> forks = measure(set);
      if (forks.isEmpty()) {
        keeper.spentOn(set);
      } else {
        SetMarks.markAsSet(List.copyOf(forks.values()));
        forks.forEach((step, fork) -> settle(slot(step), fork));
        keeper.keep(forks);
      }
    }
  }

  /** Gives nothing if one of them fails. */
  private Map<Step, ObjectNode> measure(List<Step> set) {
    Interruption.expect();
    Step first = set.get(0);
    List<Contender> due = set.stream().map(step -> slot(step).contender()).toList();
    for (int attempt = 1; ; attempt++) {
      try (Watchdog watchdog = new Watchdog()) {
        try {
          Map<Contender, ObjectNode> rows =
              contests
                  .get(slot(first).contest())
                  .measure(due, watchdog::expectProgressWithin, first.random(terms.settings()));
          if (watchdog.suspensions() == 0 || attempt == MOST_ATTEMPTS) {
            Map<Step, ObjectNode> forks = new HashMap<>();
            set.forEach(
                step ->
                    forks.put(
                        step,
                        named(
                            slot(step), Objects.requireNonNull(rows.get(slot(step).contender())))));
            return forks;
          }
        } catch (ForkFailure e) {
          Interruption.yieldIfStopping();
          dropOut(slot(set.get(due.indexOf(e.contender()))), e, watchdog);
          return Map.of();
        }
      }
    }
  }

  /** Names the row as the duel does, and without anything that names the user (R5). */
  private ObjectNode named(DuelSlot slot, ObjectNode row) {
    row.put("benchmark", slot.benchmark()).put("forks", 1).put("jvm", "java");
    Anonymous.flags(slot.contender().declared().flags()).forEach(row.putArray("jvmArgs")::add);
    slot.params().forEach(row.putObject("params")::put);
    if (slot.threads() > terms.method().cpus()) {
      RowMarks.OVERSUBSCRIBED.addTo(row);
    }
    return row;
  }

  private void dropOut(DuelSlot row, ForkFailure failure, Watchdog watchdog) {
    String name = row.contender().describe();
    String what =
        watchdog
            .hang()
            .map(
                hang ->
                    "hung: its fork was ended after %s s without finishing an iteration"
                        .formatted(hang.deadline().toSeconds()))
            .orElse("failed: " + failure.getMessage());
    String threads = watchdog.hang().map(Watchdog.Hang::threadDump).orElse("");
    failureOfRow.put(row.row(), name + " " + what + "\n\n" + failure.log() + threads);
    WholeFiles.write(folder.failure(), String.join("\n", failureOfRow.values()));
    String line = what.lines().findFirst().orElse("");
    notices.tell(
        PlainText.of(
            "error: " + name + " " + line.substring(0, Math.min(line.length(), LONGEST_CAUSE))));
    // The cause may name a path, and warnings are kept.
    notices.note(PlainText.of(name + " failed, and was not measured further"));
  }

  private static DuelSlot slot(Step step) {
    return (DuelSlot) step.slot();
  }
}
