package org.lockbench.compare;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lockbench.results.Metric;
import org.lockbench.results.Mode;
import org.lockbench.results.Result;

/**
 * Which of a row's figures is compared.
 *
 * @param name that of a secondary metric, or empty for the score itself
 */
record Quantity(String name) {
  static final Quantity SCORE = new Quantity("");
  static final String EVENTS = "events.";

  /** Whole things. The harness itself allocates a fraction of a byte for each operation. */
  private static final Set<String> NEGLIGIBLE_BELOW_ONE = Set.of("B/op", "counts", "#");

  /** One event in 100,000 operations can matter, if it is a sleep. */
  private static final double NEGLIGIBLE_EVENTS = 1e-5;

  /** The rates of a group's members and of auxiliary counters. Other secondaries have a dot. */
  static List<Quantity> partsOf(Result row) {
    return row.secondaries().entrySet().stream()
        .filter(each -> each.getValue().unit().equals(row.primary().unit()))
        .map(Map.Entry::getKey)
        .filter(name -> !name.isEmpty() && !name.contains("."))
        .map(Quantity::new)
        .toList();
  }

  /** Also takes a name with the dot of older JMH releases, or as the notes under a row show it. */
  static Quantity typed(String name, Set<String> known) {
    // A console may turn the dot into anything but a letter or digit of ASCII.
    String current = name.replaceFirst("^\\P{Alnum}+", "").replace('·', ':');
    return new Quantity(
        List.of(name, current, EVENTS + name).stream()
            .filter(known::contains)
            .findFirst()
            .orElse(name));
  }

  /** Any count below this is as good as none. */
  static double negligible(String unit) {
    return NEGLIGIBLE_BELOW_ONE.contains(unit) ? 1 : NEGLIGIBLE_EVENTS;
  }

  boolean isScore() {
    return name.isEmpty();
  }

  @Nullable Metric of(Result row) {
    return isScore() ? row.primary() : row.secondaries().get(name);
  }

  boolean higherIsBetter(Mode mode, String unit) {
    return isScore() ? mode.higherIsBetter() : isYield(unit);
  }

  private static boolean isYield(String unit) {
    return unit.startsWith("ops/") || unit.equals("insns/clk");
  }

  /** Whether this is a cost other than time for each operation, of which none is the best. */
  boolean isCount(Metric metric) {
    boolean time = metric.unit().endsWith("/op") && !metric.countsPerOperation();
    return !isScore() && !isYield(metric.unit()) && !time;
  }

  /** A count is raised to what is negligible, so that none and next to none have a ratio of 1. */
  Metric judged(Metric metric) {
    if (!isCount(metric)) {
      return metric;
    }
    double least = negligible(metric.unit());
    boolean none = metric.score() <= least || metric.magnitude() <= least;
    return new Metric(
        none ? least : metric.score(),
        none && Double.isNaN(metric.error()) ? 0 : metric.error(),
        metric.unit(),
        metric.forks().stream().map(fork -> Math.max(least, fork)).toList(),
        none ? Double.NaN : metric.magnitude());
  }
}
