package org.lockbench.results;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** JMH's units of speed: {@code ops/T} and {@code T/op}. */
final class Units {
  private static final String RATE_PREFIX = "ops/";
  private static final String TIME_SUFFIX = "/op";
  private static final Map<String, Double> NANOSECONDS =
      Map.of(
          "ns", 1.0, "us", 1e3, "µs", 1e3, "μs", 1e3, "ms", 1e6, "s", 1e9, "sec", 1e9, "min", 60e9,
          "hr", 3600e9, "day", 86400e9);
  private static final Pattern REMARK =
      Pattern.compile("(?<=.)[^\\p{L}\\p{N}/#%_^-].*|(?<=\\p{L})-\\P{L}.*");

  private Units() {}

  /** Takes off what someone typed after a unit, even without a space. */
  static String withoutRemark(String unit) {
    return REMARK.matcher(unit).replaceFirst("");
  }

  /** Whether this is {@code ops/T} or {@code T/op}. */
  static boolean isSpeed(String unit) {
    return isRate(unit) || (isTime(unit) && unit.endsWith(TIME_SUFFIX));
  }

  static boolean isRate(String unit) {
    return rateNanoseconds(unit) != null;
  }

  static boolean isTime(String unit) {
    return timeNanoseconds(unit) != null;
  }

  /** Old releases label single shots with a bare time, such as {@code ms}. */
  private static @Nullable Double timeNanoseconds(String unit) {
    int end = unit.length() - (unit.endsWith(TIME_SUFFIX) ? TIME_SUFFIX.length() : 0);
    return NANOSECONDS.get(unit.substring(0, end));
  }

  private static @Nullable Double rateNanoseconds(String unit) {
    return unit.startsWith(RATE_PREFIX)
        ? NANOSECONDS.get(unit.substring(RATE_PREFIX.length()))
        : null;
  }

  /** What a value in one unit is multiplied by to be in the other, if they measure one thing. */
  static Optional<Double> factor(String from, String to) {
    if (from.equals(to)) {
      return Optional.of(1.0);
    }
    return ratio(rateNanoseconds(to), rateNanoseconds(from))
        .or(() -> ratio(timeNanoseconds(from), timeNanoseconds(to)));
  }

  private static Optional<Double> ratio(@Nullable Double above, @Nullable Double below) {
    return above == null || below == null ? Optional.empty() : Optional.of(above / below);
  }

  /** Whether JMH could have given a primary result of this mode this unit. */
  static boolean suits(String unit, Mode mode) {
    return mode.higherIsBetter()
        ? isRate(unit)
        : isTime(unit) && (unit.endsWith(TIME_SUFFIX) || mode == Mode.SINGLE_SHOT);
  }

  /** Whether reading the unit in this mode's direction would turn every verdict around. */
  static boolean contradicts(String unit, Mode mode) {
    return mode.higherIsBetter() ? isTime(unit) : isRate(unit);
  }
}
