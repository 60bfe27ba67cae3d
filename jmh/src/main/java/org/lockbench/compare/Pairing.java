package org.lockbench.compare;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lockbench.results.Metric;
import org.lockbench.results.Mode;
import org.lockbench.results.Result;

/**
 * Finds each row's partner, and keeps a record of the rows that have none.
 *
 * <p>Rows with the same name, mode, threads and parameters are partners. Those left over are then
 * matched with allowance for what text tables and spreadsheets lose, but only one to one. Only then
 * can a prediction meet a measurement.
 */
final class Pairing {
  /** Rows that differ only in package or threads are tried one by one, up to this many. */
  private static final int MOST_LOOKALIKES = 256;

  /**
   * A list, because maps of small numbers share few hash codes and would make pairing quadratic.
   */
  private record Key(
      String benchmark,
      Mode mode,
      int threads,
      List<Map.Entry<String, String>> params,
      boolean predicted) {}

  private final List<Pair> pairs = new ArrayList<>();
  private final List<Unmatched> unmatched = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  private final Quantity quantity;

  Pairing(Quantity quantity) {
    this.quantity = quantity;
  }

  List<Pair> pairs() {
    return pairs;
  }

  List<Unmatched> unmatched() {
    return unmatched;
  }

  List<String> warnings() {
    return warnings;
  }

  void leaveOut(Side side, String reason, boolean missing) {
    unmatched.add(new Unmatched(side.source().name(), side.result(), reason, missing));
  }

  /**
   * Pools the repeats of each row. Those that cannot be pooled are left out: to pick one would be
   * to pick a verdict.
   */
  List<Side> withoutDuplicates(List<Side> sides, Predicate<Side> isBaseline) {
    List<Side> unique = new ArrayList<>();
    for (List<Side> copies : index(sides, side -> exactKey(side.result(), Axis.NONE)).values()) {
      Side first = copies.get(0);
      if (copies.size() == 1) {
        unique.add(first);
        continue;
      }
      Repeats repeats = new Repeats(copies);
      Optional<String> obstacle = repeats.obstacle();
      String occurs =
          "duplicate rows: %s occurs %s times in %s, "
              .formatted(first.result().describe(), copies.size(), first.source().name());
      if (obstacle.isPresent()) {
        String reason = "duplicate row with another score, " + obstacle.get();
        leaveOut(first, reason, isBaseline.test(first));
        copies.stream().skip(1).forEach(copy -> leaveOut(copy, reason, false));
        warnings.add(occurs + obstacle.get() + ", and is left out");
      } else {
        unique.add(repeats.pooled());
        if (repeats.measurements() < copies.size()) {
          warnings.add(occurs + "and each exact copy is counted once");
        }
      }
    }
    return unique;
  }

  /** Pools what can be pooled, and keeps all other rows. */
  static List<Result> pooled(List<Side> sides) {
    List<Side> all = new ArrayList<>();
    for (List<Side> copies : index(sides, side -> exactKey(side.result(), Axis.NONE)).values()) {
      Repeats repeats = new Repeats(copies);
      all.addAll(repeats.obstacle().isEmpty() ? List.of(repeats.pooled()) : copies);
    }
    return all.stream().map(Side::result).toList();
  }

  /** Pairs two lists without duplicates, whose rows may differ along the axis. */
  void match(
      List<Side> baselines,
      String baselineName,
      List<Side> candidates,
      String candidateName,
      Axis axis) {
    IdentityHashMap<Side, List<Side>> partners = new IdentityHashMap<>();
    Map<Key, List<Side>> exact = index(candidates, side -> exactKey(side.result(), axis));
    for (Side baseline : baselines) {
      for (Side candidate : exact.getOrDefault(exactKey(baseline.result(), axis), List.of())) {
        link(partners, baseline, candidate);
      }
    }
    for (SheetValues reading : SheetValues.values()) {
      Function<Side, Key> key = side -> looseKey(side.result(), axis, reading);
      Map<Key, List<Side>> loose = index(single(candidates, partners), key);
      for (Side baseline : loose.isEmpty() ? List.<Side>of() : single(baselines, partners)) {
        List<Side> alike = loose.getOrDefault(key.apply(baseline), List.of());
        for (Side candidate : alike.size() <= MOST_LOOKALIKES ? alike : List.<Side>of()) {
          if (couldBeTheSame(baseline.result(), candidate.result(), axis)) {
            link(partners, baseline, candidate);
          }
        }
      }
    }
    for (Side baseline : baselines) {
      Side candidate = onlyPartner(partners, baseline, candidateName, true);
      if (candidate != null) {
        pairIfConvertible(baseline, candidate);
      }
    }
    candidates.forEach(candidate -> onlyPartner(partners, candidate, baselineName, false));
  }

  private static void link(
      IdentityHashMap<Side, List<Side>> partners, Side baseline, Side candidate) {
    partners.computeIfAbsent(baseline, unused -> new ArrayList<>()).add(candidate);
    partners.computeIfAbsent(candidate, unused -> new ArrayList<>()).add(baseline);
  }

  private static List<Side> single(List<Side> sides, IdentityHashMap<Side, List<Side>> partners) {
    return sides.stream().filter(side -> !partners.containsKey(side)).toList();
  }

  private @Nullable Side onlyPartner(
      IdentityHashMap<Side, List<Side>> partners, Side side, String other, boolean isBaseline) {
    List<Side> found = partners.getOrDefault(side, List.of());
    if (found.size() == 1 && partners.getOrDefault(found.get(0), List.of()).size() == 1) {
      return found.get(0);
    }
    leaveOut(
        side,
        found.isEmpty()
            ? "no such row in " + other
            : "ambiguous: without full names and thread counts, several rows fit",
        isBaseline);
    return null;
  }

  private void pairIfConvertible(Side baseline, Side candidate) {
    Optional<Pair> pair = Pair.of(baseline, candidate, quantity);
    if (pair.isPresent()) {
      pairs.add(pair.get());
      return;
    }
    Metric before = quantity.of(baseline.result());
    Metric after = quantity.of(candidate.result());
    String reason =
        before == null || after == null
            ? (before == null ? baseline : candidate).name() + " has no " + quantity.name()
            : after.unit() + " cannot be converted to " + before.unit();
    leaveOut(baseline, reason, before != null);
    leaveOut(candidate, reason, false);
  }

  private static Map<Key, List<Side>> index(List<Side> sides, Function<Side, Key> key) {
    Map<Key, List<Side>> index = new LinkedHashMap<>();
    sides.forEach(side -> index.computeIfAbsent(key.apply(side), k -> new ArrayList<>()).add(side));
    return index;
  }

  private static Key exactKey(Result row, Axis axis) {
    return new Key(
        axis.benchmark(row),
        row.mode(),
        axis.threads(row),
        List.copyOf(axis.params(row).entrySet()),
        row.predicted());
  }

  private static Key looseKey(Result row, Axis axis, SheetValues reading) {
    Map<String, String> params = axis.params(row);
    params.values().removeIf(value -> value.isBlank() || value.equals("N/A"));
    params.replaceAll((name, value) -> reading.plain(row, name, value));
    String name = axis.kind() == Axis.Kind.BENCHMARK ? row.benchmarkClass() : row.shortName();
    return new Key(name, row.mode(), Result.UNKNOWN_THREADS, List.copyOf(params.entrySet()), false);
  }

  private static boolean couldBeTheSame(Result one, Result other, Axis axis) {
    boolean threadsFit =
        axis.threads(one) == axis.threads(other)
            || one.threads() == Result.UNKNOWN_THREADS
            || other.threads() == Result.UNKNOWN_THREADS;
    // Two files with forks have been through neither a table nor a spreadsheet.
    boolean lossy = one.primary().forks().isEmpty() || other.primary().forks().isEmpty();
    return (lossy || one.predicted() != other.predicted())
        && threadsFit
        && (axis.kind() == Axis.Kind.BENCHMARK
            || one.couldBeNamed(other.benchmark())
            || other.couldBeNamed(one.benchmark()));
  }
}
