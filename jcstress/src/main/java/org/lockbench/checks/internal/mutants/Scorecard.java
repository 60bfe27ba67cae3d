package org.lockbench.checks.internal.mutants;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Holds the mutants' fates against the list of harmless ones. */
final class Scorecard {
  private static final String ROW = "%-12s %8s %8s %9s %9s %8s %8s%n";

  private enum Verdict {
    CAUGHT,
    HARMLESS,
    SURVIVED,
    UNSEEN,
    UNTRIED
  }

  private final List<Fate> fates;
  private final Map<String, String> reasons;

  /** {@code reasons} has the list's entries for the part of the variants that was tried. */
  Scorecard(List<Fate> fates, Map<String, String> reasons) {
    this.fates = fates;
    this.reasons = reasons;
  }

  private Verdict verdict(Fate fate) {
    return switch (fate.end()) {
      case CAUGHT -> Verdict.CAUGHT;
      case UNSEEN -> Verdict.UNSEEN;
      case UNTRIED -> Verdict.UNTRIED;
      case SURVIVED ->
          reasons.containsKey(fate.mutant().name()) ? Verdict.HARMLESS : Verdict.SURVIVED;
    };
  }

  /** A line for every mutant. */
  List<String> evidence() {
    return fates.stream().map(this::describe).toList();
  }

  private String describe(Fate fate) {
    Mutant mutant = fate.mutant();
    String why = verdict(fate) == Verdict.HARMLESS ? reasons.get(mutant.name()) : fate.detail();
    return "%s %s%n  line %s; %s".formatted(verdict(fate), mutant.name(), mutant.line(), why);
  }

  /** Returns whether every mutant is caught or explained, and every explanation is needed. */
  boolean print(PrintStream out) {
    out.printf(ROW, "Package", "Mutants", "Caught", "Harmless", "Survived", "Unseen", "Untried");
    fates.stream()
        .collect(
            Collectors.groupingBy(
                fate -> fate.mutant().folder(), TreeMap::new, Collectors.toList()))
        .forEach((folder, own) -> printRow(out, folder, own));
    printRow(out, "All", fates);
    List<String> problems = problems();
    out.println();
    with(Verdict.UNSEEN, fates).map(this::describe).forEach(out::println);
    problems.forEach(out::println);
    return problems.isEmpty();
  }

  private void printRow(PrintStream out, String title, List<Fate> some) {
    Stream<Long> counts = Stream.of(Verdict.values()).map(verdict -> with(verdict, some).count());
    out.printf(ROW, Stream.concat(Stream.of(title, some.size()), counts).toArray());
  }

  private Stream<Fate> with(Verdict verdict, List<Fate> some) {
    return some.stream().filter(fate -> verdict(fate) == verdict);
  }

  private List<String> problems() {
    List<String> problems = new ArrayList<>();
    with(Verdict.SURVIVED, fates).map(this::describe).forEach(problems::add);
    if (!problems.isEmpty()) {
      problems.add("Add a check that catches each, or give the reason in " + Harmless.FILE + ".");
    }
    with(Verdict.CAUGHT, fates)
        .filter(fate -> reasons.containsKey(fate.mutant().name()))
        .forEach(fate -> problems.add("Listed as harmless, but " + describe(fate)));
    Set<String> names =
        fates.stream().map(fate -> fate.mutant().name()).collect(Collectors.toSet());
    reasons.keySet().stream()
        .filter(name -> !names.contains(name))
        .forEach(name -> problems.add("Listed as harmless, but there is no mutant " + name));
    if (with(Verdict.UNTRIED, fates).findAny().isPresent()) {
      problems.add("The time ran out. The same command goes on from here.");
    }
    return problems;
  }
}
