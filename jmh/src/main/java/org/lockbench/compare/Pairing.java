package org.lockbench.compare;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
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
  private static final Pattern DECIMAL =
      Pattern.compile("-?\\d{1,30}([.,]\\d{1,30})?([eE][-+]?\\d{1,3})?");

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

  /** Drops rows that occur twice with different scores: to pick one would be to pick a verdict. */
  List<Side> withoutDuplicates(List<Side> sides) {
    List<Side> unique = new ArrayList<>();
    for (List<Side> copies : index(sides, side -> exactKey(side.result(), null)).values()) {
      Side first = copies.get(0);
      boolean alike =
          copies.stream()
              .allMatch(copy -> copy.result().primary().equals(first.result().primary()));
      if (alike) {
        unique.add(first);
      } else {
        copies.forEach(copy -> leaveOut(copy, "duplicate row with another score", false));
      }
      if (copies.size() > 1) {
        warnings.add(
            "duplicate rows: %s occurs %s times in %s, %s"
                .formatted(
                    first.result().describe(),
                    copies.size(),
                    first.source().name(),
                    alike ? "and is counted once" : "with different scores, and is left out"));
      }
    }
    return unique;
  }

  /** Pairs two lists without duplicates, whose rows may differ in the {@code ignored} parameter. */
  void match(
      List<Side> baselines,
      String baselineName,
      List<Side> candidates,
      String candidateName,
      @Nullable String ignored) {
    IdentityHashMap<Side, List<Side>> partners = new IdentityHashMap<>();
    Map<Key, List<Side>> exact = index(candidates, side -> exactKey(side.result(), ignored));
    for (Side baseline : baselines) {
      for (Side candidate : exact.getOrDefault(exactKey(baseline.result(), ignored), List.of())) {
        link(partners, baseline, candidate);
      }
    }
    Map<Key, List<Side>> loose =
        index(single(candidates, partners), side -> looseKey(side.result(), ignored));
    for (Side baseline : loose.isEmpty() ? List.<Side>of() : single(baselines, partners)) {
      List<Side> alike = loose.getOrDefault(looseKey(baseline.result(), ignored), List.of());
      for (Side candidate : alike.size() <= MOST_LOOKALIKES ? alike : List.<Side>of()) {
        if (couldBeTheSame(baseline.result(), candidate.result())) {
          link(partners, baseline, candidate);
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
    String unit = baseline.result().primary().unit();
    if (candidate.result().primary().in(unit).isPresent()) {
      pairs.add(new Pair(baseline, candidate));
    } else {
      String reason = candidate.result().primary().unit() + " cannot be converted to " + unit;
      leaveOut(baseline, reason, true);
      leaveOut(candidate, reason, false);
    }
  }

  private static Map<Key, List<Side>> index(List<Side> sides, Function<Side, Key> key) {
    Map<Key, List<Side>> index = new LinkedHashMap<>();
    sides.forEach(side -> index.computeIfAbsent(key.apply(side), k -> new ArrayList<>()).add(side));
    return index;
  }

  private static Key exactKey(Result row, @Nullable String ignored) {
    Map<String, String> params = new TreeMap<>(row.params());
    params.keySet().removeIf(name -> name.equals(ignored));
    return new Key(
        row.benchmark(),
        row.mode(),
        row.threads(),
        List.copyOf(params.entrySet()),
        row.predicted());
  }

  private static Key looseKey(Result row, @Nullable String ignored) {
    Map<String, String> params = new TreeMap<>();
    row.params()
        .forEach(
            (name, value) -> {
              if (!name.equals(ignored) && !value.isBlank() && !value.equals("N/A")) {
                params.put(name, beforeSpreadsheet(value.strip()));
              }
            });
    return new Key(
        row.shortName(), row.mode(), Result.UNKNOWN_THREADS, List.copyOf(params.entrySet()), false);
  }

  /** Spreadsheets save {@code true} as {@code TRUE}, and {@code 1.50} as {@code 1,5}. */
  private static String beforeSpreadsheet(String value) {
    if (DECIMAL.matcher(value).matches()) {
      return new BigDecimal(value.replace(',', '.')).stripTrailingZeros().toString();
    }
    String lower = value.toLowerCase(Locale.ROOT);
    return lower.equals("true") || lower.equals("false") ? lower : value;
  }

  private static boolean couldBeTheSame(Result one, Result other) {
    boolean threadsFit =
        one.threads() == other.threads()
            || one.threads() == Result.UNKNOWN_THREADS
            || other.threads() == Result.UNKNOWN_THREADS;
    // Two files with forks have been through neither a table nor a spreadsheet.
    boolean lossy = one.primary().forks().isEmpty() || other.primary().forks().isEmpty();
    return (lossy || one.predicted() != other.predicted())
        && threadsFit
        && (one.couldBeNamed(other.benchmark()) || other.couldBeNamed(one.benchmark()));
  }
}
