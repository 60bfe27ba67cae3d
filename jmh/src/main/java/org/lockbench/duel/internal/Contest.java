package org.lockbench.duel.internal;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import org.lockbench.duel.internal.Objections.Objection;

/** Measures the rivals of one setting, set by set. Its first set finds their pacing (D3). */
public final class Contest {
  private static final Duration START_AND_END = Duration.ofMillis(700);

  private final List<Contender> rivals;
  private final Effort effort;
  private final Workspace workspace;
  private final Consumer<String> warnings;
  private Pacing pacing;
  private boolean settled;
  private boolean begun;

  /** The warnings name no path. */
  public Contest(
      List<Contender> rivals, Effort effort, Workspace workspace, Consumer<String> warnings) {
    this.rivals = rivals;
    this.effort = effort;
    this.workspace = workspace;
    this.warnings = warnings;
    pacing = Objections.usual(rivals.get(0).setting(), effort);
  }

  /** Call once a fork is kept, now or by an earlier start of the duel. */
  public void settle(Pacing kept) {
    pacing = kept;
    settled = true;
  }

  /** What one fork of this rival adds to a set. */
  public Duration expectedTime(Contender rival) {
    Pacing likely =
        Objections.beforehand(rivals, pacing, effort).map(Objection::remedy).orElse(pacing);
    Script script = Script.of(rival, likely, effort);
    int together =
        likely.takesTurns()
            ? Math.min(rivals.size(), effort.cpus() / rival.setting().threads())
            : 1;
    return START_AND_END
        .plus(script.warmup().total().dividedBy(together))
        .plus(script.measurement().total());
  }

  /**
   * Gives each of these rivals one fork, as a row of JMH's JSON.
   *
   * @throws ForkFailure for the first that fails, and then the others get none either
   */
  public Map<Contender, ObjectNode> measure(
      List<Contender> due, Supervisor supervisor, Random random) {
    if (!begun) {
      begun = true;
      boolean unused = upheld(Objections.beforehand(rivals, pacing, effort));
      runWarmupForks(supervisor, random);
    }
    while (true) {
      try (ForkSet set = new ForkSet(pacing, effort, workspace, supervisor, random)) {
        set.begin(due);
        if (pacing.takesTurns()
            && !settled
            && upheld(set.objection(Objections::toTheTurnsLength))) {
          continue;
        }
        set.measure();
        Map<Contender, ObjectNode> rows = set.finish();
        if (!mustBeTakenAgain(set, due.size())) {
          return rows;
        }
      }
    }
  }

  /** As {@code @Fork(warmups)} asks. They fill the system's caches, and are not counted. */
  private void runWarmupForks(Supervisor supervisor, Random random) {
    for (Contender rival : rivals) {
      for (int fork = 0; !effort.quick() && fork < rival.declared().warmupForks(); fork++) {
        try (ForkSet set =
            new ForkSet(pacing.inWholeForks(), effort, workspace, supervisor, random)) {
          set.begin(List.of(rival));
        }
      }
    }
  }

  private boolean mustBeTakenAgain(ForkSet set, int forks) {
    if (effort.quick()) {
      return false;
    }
    // Code that is still being compiled works at rest and changes its score, so that comes first.
    return upheld(set.objection(Objections::toTheWarmup))
        || (pacing.takesTurns()
            && forks > 1
            && (upheld(set.objection(Objections::toWorkAtRest))
                || (!settled && upheld(set.objection(Objections::toTheTurnsScore)))));
  }

  /** Says what was found, and whether the pacing has changed because of it. */
  private boolean upheld(Optional<Objection> found) {
    if (found.isEmpty()) {
      return false;
    }
    Objection objection = found.get();
    String row = rivals.get(0).setting().describe() + ": ";
    if (settled) {
      // Too late to change. Only what no longer turn would have cured is worth a word.
      if (pacing.takesTurns() && !objection.remedy().takesTurns()) {
        warnings.accept(
            row + "a JVM worked in its rivals' turns after all; measure again with --whole-forks");
      }
      return false;
    }
    warnings.accept(row + objection.describe(pacing));
    boolean changed = !objection.remedy().equals(pacing);
    pacing = objection.remedy();
    return changed;
  }
}
