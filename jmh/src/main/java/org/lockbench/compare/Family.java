package org.lockbench.compare;

import static java.util.stream.Collectors.groupingBy;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lockbench.results.Result;
import org.lockbench.results.RunNotes;

/**
 * The rows that share a baseline when the values along an axis are compared.
 *
 * @param sides each named by its value
 * @param values the baseline first
 */
record Family(List<Side> sides, List<String> values) {
  static List<Object> key(Side side, Axis axis) {
    Result row = side.result();
    return List.of(axis.family(row), row.predicted(), side.source().run().experiment(row));
  }

  /** The baseline is the wanted value, or else the run's own, or else the first. */
  static Family of(List<Side> sides, Axis axis, @Nullable String wanted) {
    Set<String> present = new LinkedHashSet<>(sides.stream().map(Side::name).toList());
    Set<String> preferred = new LinkedHashSet<>();
    if (wanted != null) {
      preferred.add(wanted);
    }
    Side first = sides.get(0);
    RunNotes.Subject plan = first.source().run().subjects().get(first.result().benchmarkClass());
    if (plan != null && axis.equals(Axis.VARIANT)) {
      preferred.add(plan.baseline());
      preferred.addAll(plan.variants());
    }
    preferred.addAll(present);
    return new Family(sides, preferred.stream().filter(present::contains).toList());
  }

  String baseline() {
    return values.get(0);
  }

  boolean hasRivals() {
    return values.size() > 1;
  }

  void match(Pairing pairing, Axis axis, @Nullable String wanted) {
    if (wanted != null && !wanted.equals(baseline())) {
      pairing
          .warnings()
          .add(
              "%s has no %s=%s, so its baseline is %s"
                  .formatted(axis.family(sides.get(0).result()), axis.name(), wanted, baseline()));
    }
    Map<String, List<Side>> byValue =
        pairing.withoutDuplicates(sides, side -> side.name().equals(baseline())).stream()
            .collect(groupingBy(Side::name));
    for (String value : values.subList(1, values.size())) {
      pairing.match(
          byValue.getOrDefault(baseline(), List.of()),
          axis.name() + "=" + baseline(),
          byValue.getOrDefault(value, List.of()),
          axis.name() + "=" + value,
          axis);
    }
  }
}
