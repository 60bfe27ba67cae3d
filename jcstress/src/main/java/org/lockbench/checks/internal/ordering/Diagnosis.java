package org.lockbench.checks.internal.ordering;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The ordering that a failed run lacked.
 *
 * @param steps those that the sentences speak of
 */
record Diagnosis(List<String> sentences, List<Step> steps) {
  /** A store by which one backend let another go on, and the load that saw it. */
  private record Handover(Step store, Step load) {}

  static Diagnosis of(Run run, WordNames names) {
    if (run.failure() instanceof Failure.Race race) {
      Step earlier = step(run, race.earlierStep);
      Step later = step(run, race.laterStep);
      return explain(
          handover(run, earlier, later),
          earlier,
          later,
          names,
          "Nothing orders step %s (%s) before step %s (%s)."
              .formatted(earlier.number(), earlier.place(), later.number(), later.place()),
          "a lock around both, or else a release for the store and an acquire for the load.");
    }
    Diagnosis diagnosis = new Diagnosis(List.of(), List.of());
    for (int number : run.staleSteps) {
      Step stale = step(run, number);
      Step missed = step(run, Objects.requireNonNull(touch(stale).missed()).step);
      Optional<Handover> handover = handover(run, missed, stale);
      diagnosis =
          explain(
              handover,
              missed,
              stale,
              names,
              "Step %s (%s) is stale: it misses step %s (%s)."
                  .formatted(number, stale.place(), missed.number(), missed.place()),
              "a load can pass an earlier store, unless both are volatile or a full fence parts them.");
      if (handover.isPresent()) {
        break;
      }
    }
    return diagnosis;
  }

  private static Diagnosis explain(
      Optional<Handover> handover,
      Step earlier,
      Step later,
      WordNames names,
      String symptom,
      String otherwise) {
    List<Step> steps = new ArrayList<>(List.of(earlier, later));
    handover.ifPresent(found -> steps.addAll(List.of(found.store(), found.load())));
    String cure = handover.map(found -> cure(found, names)).orElse(otherwise);
    return new Diagnosis(List.of(symptom, "Missing ordering: " + cure), steps);
  }

  private static String cure(Handover handover, WordNames names) {
    List<String> needs = new ArrayList<>();
    if (!touch(handover.store()).access().synchronizes()) {
      needs.add(handover.store().place() + " is no release");
    }
    if (!touch(handover.load()).access().synchronizes()) {
      needs.add(handover.load().place() + " is no acquire");
    }
    return "%s hands over from step %s to step %s, but %s."
        .formatted(
            names.of(touch(handover.load()).word()),
            handover.store().number(),
            handover.load().number(),
            String.join(", and ", needs));
  }

  /** The last time that the later backend heard from the earlier one, in between the two steps. */
  private static Optional<Handover> handover(Run run, Step earlier, Step later) {
    for (int number = later.number() - 1; number > earlier.number(); number--) {
      Step load = step(run, number);
      Step store = load.backend() == later.backend() ? source(run, load, earlier.backend()) : null;
      if (store != null
          && store.number() > earlier.number()
          && !(touch(store).access().synchronizes() && touch(load).access().synchronizes())) {
        return Optional.of(new Handover(store, load));
      }
    }
    return Optional.empty();
  }

  /** The writer's store that a load saw, perhaps by way of others' read-modify-writes. */
  private static @Nullable Step source(Run run, Step load, int writer) {
    Step.Touch touch = load.touch();
    if (touch == null || touch.read() == null || touch.read().step == 0) {
      return null;
    }
    Step store = step(run, touch.read().step);
    return store.backend() == writer ? store : source(run, store, writer);
  }

  private static Step step(Run run, int number) {
    return run.trace.get(number - 1);
  }

  private static Step.Touch touch(Step step) {
    return Objects.requireNonNull(step.touch());
  }
}
