package org.lockbench.checks.internal.mutants;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.lockbench.checks.internal.mutants.Checks.Outcome;
import org.lockbench.checks.internal.mutants.Checks.Probe;
import org.lockbench.checks.internal.mutants.Checks.Status;
import org.lockbench.checks.internal.mutants.Checks.Tool;

/** Tries one package's mutants on the checks that reach them, up to the first catch. */
final class Hunt {
  /** Most mutants fail within a few schedules, so every probe gets a part of its budget first. */
  private static final int GLANCE_SHARE = 30;

  private static final String NO_MUTANT = "";

  /** A check does not pass even without a mutant, so its failures would prove nothing. */
  static final class BrokenCheck extends RuntimeException {
    BrokenCheck(Probe probe, Outcome outcome) {
      super(probe.name() + " does not pass without a mutant: " + outcome.finding());
    }
  }

  private static final class OutOfTime extends RuntimeException {}

  private final List<Probe> own;
  private final List<Probe> ofUsers;
  private final Checks.Session session;
  private final Journal journal;
  private final Instant deadline;

  /** By probe, when it last caught a mutant. Neighbours tend to fall to the same one. */
  private final Map<Probe, Integer> caughtAt = new HashMap<>();

  /**
   * Prepares a hunt.
   *
   * @param own the probes of the package's own subjects
   * @param ofUsers those of the subjects that are built on it, for code that the others never run
   */
  Hunt(
      List<Probe> own,
      List<Probe> ofUsers,
      Checks.Session session,
      Journal journal,
      Instant deadline) {
    this.own = own;
    this.ofUsers = ofUsers;
    this.session = session;
    this.journal = journal;
    this.deadline = deadline;
  }

  Fate fateOf(Mutant mutant) {
    if (mutant.kind() == Mutant.Kind.FIELD_BARRIER) {
      return new Fate(mutant, Fate.End.UNSEEN, "ordering is not checked beyond the seams");
    }
    try {
      return catchAsBefore(mutant).orElseGet(() -> search(mutant));
    } catch (OutOfTime e) {
      return new Fate(mutant, Fate.End.UNTRIED, "");
    }
  }

  private Optional<Fate> catchAsBefore(Mutant mutant) {
    return journal
        .lastCatch(mutant.name())
        .flatMap(
            last ->
                Stream.concat(own.stream(), ofUsers.stream())
                    .filter(probe -> probe.name().equals(last.probe()) && reaches(probe, mutant))
                    .findFirst()
                    .flatMap(
                        probe ->
                            attempt(mutant, probe, Math.min(last.schedules(), probe.schedules()))));
  }

  private Fate search(Mutant mutant) {
    List<Probe> tried = new ArrayList<>();
    for (List<Probe> probes : List.of(own, ofUsers)) {
      // Only the weak memory can tell one barrier from another.
      for (Tool tool :
          mutant.kind() == Mutant.Kind.BARRIER ? List.of(Tool.ORDERING) : List.of(Tool.values())) {
        List<Probe> reaching = reaching(mutant, probes, tool);
        Optional<Fate> caught = firstCatch(mutant, reaching);
        if (caught.isPresent()) {
          return caught.get();
        }
        tried.addAll(reaching);
      }
      if (!tried.isEmpty()) {
        return new Fate(mutant, Fate.End.SURVIVED, "checks that reach it: " + tried.size());
      }
    }
    return new Fate(mutant, Fate.End.SURVIVED, "no check reaches it");
  }

  private List<Probe> reaching(Mutant mutant, List<Probe> probes, Tool tool) {
    List<Probe> reaching = new ArrayList<>();
    Set<String> checks = new HashSet<>();
    for (Probe probe : probes) {
      // A user's variants share the code below them, so one of them will do.
      boolean wanted = own.contains(probe) || !checks.contains(probe.check());
      if (probe.tool() == tool && wanted && reaches(probe, mutant)) {
        reaching.add(probe);
        checks.add(probe.check());
      }
    }
    reaching.sort(Comparator.comparingInt(probe -> -caughtAt.getOrDefault(probe, -1)));
    return reaching;
  }

  private Optional<Fate> firstCatch(Mutant mutant, List<Probe> probes) {
    for (int share : List.of(GLANCE_SHARE, 1)) {
      for (Probe probe : probes) {
        int schedules =
            probe.tool() == Tool.ORDERING ? probe.schedules() / share : probe.schedules();
        Optional<Fate> caught = attempt(mutant, probe, Math.max(1, schedules));
        if (caught.isPresent()) {
          return caught;
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Fate> attempt(Mutant mutant, Probe probe, int schedules) {
    Outcome outcome = run(mutant.name(), mutant.number(), probe, schedules);
    if (outcome.status() != Status.WRONG) {
      return Optional.empty();
    }
    caughtAt.put(probe, mutant.number());
    return Optional.of(new Fate(mutant, Fate.End.CAUGHT, probe.name() + ": " + outcome.finding()));
  }

  private boolean reaches(Probe probe, Mutant mutant) {
    Outcome outcome = run(NO_MUTANT, Switch.NO_MUTANT, probe, probe.schedules());
    if (outcome.status() != Status.PASSED) {
      throw new BrokenCheck(probe, outcome);
    }
    return outcome.reached().contains(mutant.number());
  }

  private Outcome run(String name, int mutant, Probe probe, int schedules) {
    return journal.outcomeOf(
        new Journal.Attempt(name, probe.name(), schedules),
        () -> {
          if (Instant.now().isAfter(deadline)) {
            throw new OutOfTime();
          }
          return session.run(probe, mutant, schedules);
        });
  }
}
