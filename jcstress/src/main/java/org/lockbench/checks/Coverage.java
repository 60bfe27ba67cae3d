package org.lockbench.checks;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.lockbench.checks.Check.Kind;

/** Which kinds of check each variant met in a run, and which absences are failures. */
final class Coverage {
  private final Plan plan;
  private final Ledger ledger;
  private final boolean withPlugins;

  Coverage(Plan plan, Ledger ledger, boolean withPlugins) {
    this.plan = plan;
    this.ledger = ledger;
    this.withPlugins = withPlugins;
  }

  List<Result> results(Plan.Row row, Set<Kind> kinds) {
    return plan.jobs.stream()
        .filter(job -> Plan.Row.of(job).equals(row) && kinds.contains(job.kind()))
        .map(ledger::resultOf)
        .toList();
  }

  /** Each tool sees what the other cannot, so every variant of our subjects needs both. */
  Optional<String> gapIn(Plan.Row row) {
    if (!plan.selection.hasEveryCheck()) {
      return Optional.empty();
    }
    if (!plan.isOutside(row) && !lacks(row).isEmpty()) {
      return Optional.of("it is in the catalog, and has " + lacks(row));
    }
    if (!withPlugins && plan.beyondSeams(row).isEmpty() && whyUnordered(row).isPresent()) {
      return Optional.of(
          "its ordering was not checked, and no trait says why: " + whyUnordered(row).get());
    }
    List<Result> stress = results(row, Set.of(Kind.STRESS));
    return !stress.isEmpty()
            && stress.stream().allMatch(result -> result.status() == Result.Status.SKIPPED)
        ? Optional.of("no JCStress test ran; -Doversubscribe runs them on too few CPUs")
        : Optional.empty();
  }

  /** Empty if the row has checks of both kinds. */
  String lacks(Plan.Row row) {
    return Stream.of(
            Map.entry(Set.of(Kind.STRESS), "no JCStress test"),
            Map.entry(Set.of(Kind.MODEL, Kind.ORDERING), "no model check"))
        .filter(tool -> results(row, tool.getKey()).isEmpty())
        .map(Map.Entry::getValue)
        .collect(joining(" and "));
  }

  /** Empty if the variant's ordering was checked, or if the selection left that out. */
  Optional<String> whyUnordered(Plan.Row row) {
    List<Result> ordering = results(row, Set.of(Kind.ORDERING));
    if (ordering.isEmpty()) {
      Optional<String> admitted = plan.beyondSeams(row).map(trait -> "it " + trait.description());
      return plan.selection.hasEveryCheck()
          ? admitted.or(() -> Optional.of("it has no Check.model"))
          : admitted;
    }
    return ordering.stream().anyMatch(Result::failed)
        ? Optional.empty()
        : ordering.stream().filter(result -> !result.passed()).map(Result::finding).findFirst();
  }
}
