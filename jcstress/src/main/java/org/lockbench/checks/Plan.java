package org.lockbench.checks;

import static org.lockbench.checks.Selection.includes;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.Variant;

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
      throw new IllegalArgumentException(
          catalog.pluginJars().isEmpty()
              ? "no check matches that selection"
              : "the plug-ins add no variant that matches that selection");
    }
  }

  Check checkOf(Job job) {
    return suites.apply(catalog.subject(job.subject())).check(job.check());
  }

  /** A plug-in states no layout, so there is nothing to hold it to. */
  boolean includesLayout() {
    return catalog.pluginJars().isEmpty()
        && !selection.isOneBug()
        && includes(selection.checks(), Layouts.CHECK);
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
        throw new IllegalArgumentException(
            "unknown %s '%s'; choose from %s".formatted(what, name, String.join(", ", choices)));
      }
    }
  }

  private Stream<String> candidates(Subject<?> subject) {
    List<String> builtIn =
        catalog.pluginJars().isEmpty() ? List.of() : names(Catalog.load(List.of()), subject);
    return names(catalog, subject).stream().filter(variant -> !builtIn.contains(variant));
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
      if (!own.isEmpty() || selection.hasEveryCheck() || includesLayout()) {
        rows.add(new Row(suite.subject().name(), variant));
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
        crossed.add(
            new Job(
                subject.name(), variant, check.name, check.kind, partner, jit, selection.effort()));
      }
    }
    return crossed.stream();
  }

  private void planBugs(Suite suite) {
    boolean everyBug = selection.deep() || !selection.bug().isEmpty();
    boolean triedOne = false;
    for (SeededBug bug : suite.bugs()) {
      Job job =
          jobs(suite.subject(), bug.variant, suite.check(bug.check)).findFirst().orElseThrow();
      if (!suite.check(bug.check).appliesTo(bug.variant)) {
        throw new IllegalArgumentException("the check of bug " + bug.name + " skips its variant");
      }
      if (selection.isOneBug() ? !bug.name.equals(selection.bug()) : !isSeededWithChecks(job)) {
        continue;
      }
      boolean tried = !bug.needsWeakHardware && (everyBug || !triedOne);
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
