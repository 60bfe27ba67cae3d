package org.lockbench.checks.internal.ordering;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.lockbench.backend.Waiter;
import org.lockbench.checks.internal.Sentences;

/** Tries seeded schedules on a scene, and explains the simplest failure among them. */
public final class Search {
  private static final int STEPS_PER_SCHEDULE = 300;

  /** After the first failure, in search of a simpler one. */
  private static final int FURTHER_SCHEDULES = 200;

  private static final int FURTHER_STEPS = 100_000;

  /** A failure that needs no stale read is a fault of logic, and easier to follow. */
  private static final Comparator<Run> SIMPLEST =
      Comparator.<Run>comparingInt(run -> run.staleSteps.size()).thenComparingInt(Run::steps);

  private final Supplier<? extends Scene> scenes;
  private final Baton baton;
  private final boolean explain;

  private Search(Supplier<? extends Scene> scenes, Baton baton, boolean explain) {
    this.explain = explain;
    this.scenes = scenes;
    this.baton = baton;
  }

  /** For each backend of a scene. */
  public static Waiter newWaiter() {
    return new Semaphore();
  }

  /** The scenes' classes, and this one, must come from a {@link HookingLoader}. */
  public static Finding run(Supplier<? extends Scene> scenes, int schedules) {
    return run(scenes, schedules, /* explain= */ true);
  }

  /** Explaining a failure costs far more than finding it does. */
  public static Finding run(Supplier<? extends Scene> scenes, int schedules, boolean explain) {
    if (!HookingLoader.hasLoaded(Search.class)) {
      throw new IllegalStateException("the seams have no hooks, so nothing could be checked");
    }
    try (Baton baton = new Baton()) {
      return new Search(scenes, baton, explain).search(schedules);
    }
  }

  /**
   * A model with long runs gets fewer of them, so that no search takes much longer than another.
   */
  private Finding search(int schedules) {
    long steps = 0;
    int number = 0;
    while (number < schedules && steps < (long) schedules * STEPS_PER_SCHEDULE) {
      number++;
      Run run =
          execute(new Schedule.Seed(number, (int) (steps / number) + 1, Set.of()), Run.UNTRACED);
      if (run.failure() != null) {
        return describe(explain ? simplest(run) : run, number);
      }
      steps += run.steps();
    }
    return new Finding.Nothing(number);
  }

  private Run execute(Schedule.Seed seed, int tracedFrom) {
    Hooks.leadTo(null);
    return new Run(scenes.get(), seed, baton, tracedFrom).execute();
  }

  /** Code that leaves the seams in any run is not judged by the others. */
  private Run simplest(Run first) {
    Run best = first;
    int expectedSteps = Math.max(first.seed.expectedSteps(), Math.min(first.steps(), 100) + 1);
    int steps = cost(first);
    for (int more = 1; more <= FURTHER_SCHEDULES && steps < FURTHER_STEPS; more++) {
      if (best.failure() instanceof Failure.OutsideSeams) {
        return best;
      }
      Run run =
          execute(
              new Schedule.Seed(first.seed.number() + more, expectedSteps, Set.of()), Run.UNTRACED);
      steps += cost(run);
      if (run.failure() instanceof Failure.OutsideSeams || isSimpler(run, best)) {
        best = run;
      }
    }
    return withFewerStaleReads(best);
  }

  private static int cost(Run run) {
    return run.failure() instanceof Failure.LoneHang ? FURTHER_STEPS : run.steps();
  }

  private static boolean isSimpler(Run run, Run than) {
    return run.failure() != null && SIMPLEST.compare(run, than) < 0;
  }

  private Run withFewerStaleReads(Run failed) {
    for (int stale : failed.staleSteps.stream().limit(FURTHER_SCHEDULES / 10).toList()) {
      Set<Integer> fresh = new HashSet<>(failed.seed.freshSteps());
      fresh.add(stale);
      Run run =
          execute(
              new Schedule.Seed(failed.seed.number(), failed.seed.expectedSteps(), fresh),
              Run.UNTRACED);
      if (isSimpler(run, failed)) {
        return withFewerStaleReads(run);
      }
    }
    return failed;
  }

  private Finding describe(Run failed, int schedules) {
    Throwable failure = Objects.requireNonNull(failed.failure());
    if (failure instanceof Failure.OutsideSeams) {
      return new Finding.NotChecked(String.valueOf(failure.getMessage()));
    }
    Throwable thrown = failure instanceof Failure ? null : failure;
    String headline = String.valueOf(failure.getMessage());
    if (!explain) {
      return new Finding.Fault(schedules, thrown, headline, "", "");
    }
    Run traced = execute(failed.seed, failed.steps() - TraceText.WHOLE_STEPS);
    if (traced.failure() == null) {
      String lack =
          "There is no trace: the code did otherwise when it was given the same schedule.";
      return new Finding.Fault(schedules, thrown, headline, lack, lack);
    }
    WordNames names = new WordNames(traced.scene.memory());
    if (traced.failure() instanceof Failure.Race race) {
      Step.Touch touch = traced.trace.get(race.laterStep - 1).touch();
      headline += " on " + names.of(Objects.requireNonNull(touch).word());
    }
    Diagnosis diagnosis = Diagnosis.of(traced, names);
    TraceText text = new TraceText(traced.trace, names);
    List<String> screen =
        new ArrayList<>(diagnosis.sentences().stream().map(Sentences::wrap).toList());
    screen.add("Schedule %s, of %s steps:".formatted(failed.seed.number(), traced.steps()));
    screen.add(text.screen(diagnosis.steps()));
    return new Finding.Fault(schedules, thrown, headline, String.join("\n", screen), text.whole());
  }
}
