package org.lockbench.checks;

import static org.lockbench.checks.Selection.includes;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Trait;
import org.lockbench.catalog.Variant;
import org.lockbench.internal.UsageException;

/** Everything that a run is expected to do, derived from the catalog and the suites. */
final class Plan {
  /** A line of the summary. */
  record Row(String subject, String variant) {
    static Row of(Job job) {
      return new Row(job.subject(), job.variant());
    }

    @Override
    public String toString() {
      return subject + "/" + variant;
    }
  }

  /**
   * A seeded bug, and the job that must pass without it and fail with it.
   *
   * @param tried false if the edit is only compiled, to see that it is not stale
   */
  record Seeding(SeededBug bug, Job job, boolean tried) {}

  final List<Row> rows = new ArrayList<>();
  final List<Job> jobs = new ArrayList<>();
  final List<Seeding> seedings = new ArrayList<>();
  final Selection selection;
  private final Catalog catalog;
  private final Function<Subject<?>, Suite> suites;

  /** With plug-ins in the catalog, only their variants are checked. */
  Plan(Catalog catalog, Function<Subject<?>, Suite> suites, Selection selection) {
    this.catalog = catalog;
    this.suites = suites;
    this.selection = selection;
    List<Suite> selected =
        (selection.subjects().isEmpty()
                ? catalog.subjects().stream()
                : selection.subjects().stream().distinct().<Subject<?>>map(catalog::subject))
            .map(suites)
            .toList();
    requireKnownNames(selected);
    for (Suite suite : selected) {
      if (!selection.isOneBug()) {
        planChecks(suite);
      }
      if (catalog.pluginJars().isEmpty()) {
        planBugs(suite);
      }
    }
    if (rows.isEmpty() && seedings.isEmpty()) {
      throw new UsageException(
          catalog.pluginJars().isEmpty()
              ? "no check matches that selection"
              : "the plug-ins add no variant that matches that selection");
    }
  }

  Check checkOf(Job job) {
    return suites.apply(catalog.subject(job.subject())).check(job.check());
  }

  boolean includesLayout() {
    return selection.hasLayout()
        && (catalog.pluginJars().isEmpty() || rows.stream().anyMatch(this::claimsLayout));
  }

  /** A claim speaks of its subject's own variant, and not of a plug-in's that took the name. */
  boolean claimsLayout(Row row) {
    Subject<?> subject = catalog.subject(row.subject());
    return catalog.pluginOf(subject).equals(pluginOf(subject, row.variant()))
        && subject.definition().layouts().stream()
            .anyMatch(claim -> claim.variant().equals(row.variant()));
  }

  /** Whether the row's subject came from a plug-in, whose author chooses how to check it. */
  boolean isOutside(Row row) {
    return catalog.pluginOf(catalog.subject(row.subject())).isPresent();
  }

  private Optional<String> pluginOf(Subject<?> subject, String variant) {
    return catalog.pluginOf(subject, catalog.variant(subject, variant));
  }

  private void requireKnownNames(List<Suite> selected) {
    requireKnown(
        "variant", selection.variants(), selected.stream().flatMap(s -> candidates(s.subject())));
    requireKnown(
        "check",
        selection.checks(),
        Stream.concat(
            selected.stream().flatMap(s -> s.checks(selection.deep()).stream()).map(c -> c.name),
            Stream.of(Layouts.CHECK)));
    if (selection.isOneBug()) {
      requireKnown(
          "seeded bug",
          List.of(selection.bug()),
          selected.stream().flatMap(suite -> suite.bugs().stream()).map(bug -> bug.name));
    }
  }

  private static void requireKnown(String what, Collection<String> names, Stream<String> known) {
    List<String> choices = known.distinct().toList();
    for (String name : names) {
      if (!choices.contains(name)) {
        throw UsageException.unknown("unknown " + what, name, choices);
      }
    }
  }

  private Stream<String> candidates(Subject<?> subject) {
    return names(catalog, subject).stream()
        .filter(name -> catalog.pluginJars().isEmpty() || pluginOf(subject, name).isPresent());
  }

  private static List<String> names(Catalog catalog, Subject<?> subject) {
    return catalog.variants(subject).stream().map(Variant::name).toList();
  }

  private void planChecks(Suite suite) {
    for (String variant : candidates(suite.subject()).toList()) {
      if (!includes(selection.variants(), variant)) {
        continue;
      }
      List<Job> own =
          suite.checks(selection.deep()).stream()
              .filter(check -> includes(selection.checks(), check.name) && check.appliesTo(variant))
              .flatMap(check -> jobs(suite.subject(), variant, check))
              .toList();
      jobs.addAll(own);
      Row row = new Row(suite.subject().name(), variant);
      boolean laidOut =
          selection.hasLayout() && (catalog.pluginJars().isEmpty() || claimsLayout(row));
      if (!own.isEmpty() || selection.hasEveryCheck() || laidOut) {
        rows.add(row);
      }
    }
  }

  private Stream<Job> jobs(Subject<?> subject, String variant, Check check) {
    Subject<?> other = check.across;
    List<Map<String, String>> partners =
        other == null
            ? List.of(Map.of())
            : names(catalog, other).stream().map(name -> Map.of(other.name(), name)).toList();
    boolean everyJit =
        selection.deep()
            && check.kind == Check.Kind.STRESS
            && (variant.equals(subject.before())
                || variant.equals(subject.after())
                || !catalog.pluginJars().isEmpty());
    List<Job> crossed = new ArrayList<>();
    for (Jit jit : everyJit ? List.of(Jit.values()) : List.of(Jit.TIERED)) {
      for (Map<String, String> partner : partners) {
        boolean behindSeams = isBehindSeams(subject.name(), variant, partner);
        if (behindSeams ? !isLeftToOrdering(check) : check.kind != Check.Kind.ORDERING) {
          crossed.add(
              new Job(
                  subject.name(),
                  variant,
                  check.name,
                  check.kind,
                  partner,
                  jit,
                  selection.effort(),
                  selection.effort().schedules(check.schedules)));
        }
      }
    }
    return crossed.stream();
  }

  /**
   * Lincheck is thirty times slower than the ordering checker, so a model that both can run is left
   * to the faster. A plug-in may leave the seams without saying so, and so gets both.
   */
  private boolean isLeftToOrdering(Check check) {
    return check.model != null
        && catalog.pluginJars().isEmpty()
        && !selection.deep()
        && !selection.checks().contains(check.name);
  }

  private boolean isBehindSeams(String subject, String variant, Map<String, String> partners) {
    return Stream.concat(Stream.of(Map.entry(subject, variant)), partners.entrySet().stream())
        .allMatch(used -> beyondSeams(new Row(used.getKey(), used.getValue())).isEmpty());
  }

  /** What a variant admits to that puts it beyond the ordering checker's reach. */
  Optional<Trait> beyondSeams(Row row) {
    return Stream.of(Trait.JAVA_OBJECTS, Trait.WAITS_OUTSIDE_BACKEND)
        .filter(catalog.variant(catalog.subject(row.subject()), row.variant()).traits()::contains)
        .findFirst();
  }

  /** The ordering checker sees more than Lincheck does, and sooner, so it is asked first. */
  private Job jobFor(SeededBug bug, Suite suite) {
    Check check = suite.check(bug.check);
    return Stream.concat(check.ordering().stream(), Stream.of(check))
        .flatMap(candidate -> jobs(suite.subject(), bug.variant, candidate))
        .findFirst()
        .orElseThrow();
  }

  private void planBugs(Suite suite) {
    boolean everyBug = selection.deep() || !selection.bug().isEmpty();
    boolean triedOne = false;
    for (SeededBug bug : suite.bugs()) {
      Job job = jobFor(bug, suite);
      if (!suite.check(bug.check).appliesTo(bug.variant)) {
        throw new IllegalStateException("the check of bug " + bug.name + " skips its variant");
      }
      if (selection.isOneBug() ? !bug.name.equals(selection.bug()) : !isSeededWithChecks(job)) {
        continue;
      }
      boolean showsJcstress = job.kind() == Check.Kind.STRESS && Races.isSideOfPatch(job);
      boolean tried = everyBug || !triedOne || showsJcstress;
      triedOne |= tried;
      seedings.add(new Seeding(bug, job, tried));
      if (tried && !jobs.contains(job)) {
        jobs.add(job);
        rows.add(Row.of(job));
      }
    }
  }

  /** Someone who repeats one check or one variant does not want bugs as well, unless they ask. */
  private boolean isSeededWithChecks(Job job) {
    if (!includes(selection.variants(), job.variant())
        || !includes(selection.checks(), job.check())) {
      return false;
    }
    return !selection.bug().isEmpty()
        || (selection.variants().isEmpty() && selection.checks().isEmpty());
  }
}
