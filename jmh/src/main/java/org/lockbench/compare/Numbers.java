package org.lockbench.compare;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import org.lockbench.compare.internal.ShownRange;

/** Numbers as people read them: the same in every locale, and in ASCII for any console. */
public final class Numbers {
  private static final String UNKNOWN = "-";
  private static final int MOST_ZEROS = 6;
  private static final MathContext FOUR_DIGITS = new MathContext(4);
  private static final MathContext TWO_DIGITS = new MathContext(2);

  private Numbers() {}

  /** Four significant digits, or all digits before the point. */
  public static String score(double value) {
    if (!Double.isFinite(value)) {
      return UNKNOWN;
    }
    double size = Math.abs(value);
    if (size == 0) {
      return "0";
    }
    if (size < 1e-4 || size >= 1e10) {
      return String.format(Locale.ROOT, "%.2e", value);
    }
    return fixed(value, Math.max(0, 4 - digitsBeforePoint(value)));
  }

  /** A score, or else the power of ten that JMH printed in its place, such as {@code ~0.0001}. */
  static String scoreOrMagnitude(double score, double magnitude) {
    if (!(magnitude > 0 && Double.isFinite(magnitude))) {
      return score(score);
    }
    BigDecimal rounded = BigDecimal.valueOf(magnitude).round(new MathContext(1));
    return "~"
        + (rounded.scale() > MOST_ZEROS
            ? String.format(Locale.ROOT, "%.0e", magnitude)
            : rounded.toPlainString());
  }

  /** Negative for each zero after the point. */
  private static int digitsBeforePoint(double value) {
    BigDecimal rounded = BigDecimal.valueOf(value).round(FOUR_DIGITS);
    return rounded.precision() - rounded.scale();
  }

  /** {@code String.format} parses its pattern for every cell, which shows in large tables. */
  private static String fixed(double value, int decimals) {
    return BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP).toPlainString();
  }

  /** A ratio such as {@code 1.25x}. */
  public static String speedup(double ratio) {
    return Double.isFinite(ratio) ? ratio(ratio) + "x" : ratio(ratio);
  }

  /**
   * An estimate's interval, such as {@code 1.20 to 1.31}, {@code 0.20 to any} or {@code too wide}.
   */
  public static String interval(Estimate estimate) {
    if (Double.isNaN(estimate.low()) || Double.isNaN(estimate.high())) {
      return UNKNOWN;
    }
    ShownRange range = ShownRange.of(estimate);
    return range.isOpenAtBothEnds()
        ? "too wide"
        : bound(range.low()) + " to " + bound(range.high());
  }

  /** A bound beside 1 gets more digits, so that the reader sees which side it is on. */
  private static String bound(double ratio) {
    boolean besideOne = ratio != 1 && Math.abs(ratio - 1) < 0.005;
    return besideOne ? fixed(ratio, 3) : ratio(ratio);
  }

  private static String ratio(double ratio) {
    if (!Double.isFinite(ratio)) {
      return Double.isNaN(ratio) ? UNKNOWN : "any";
    }
    if (ratio >= 1e5 || (ratio > 0 && ratio < 1e-4)) {
      return String.format(Locale.ROOT, "%.0e", ratio);
    }
    if (ratio > 0 && ratio < 0.1) {
      return new BigDecimal(ratio).round(TWO_DIGITS).toPlainString();
    }
    return fixed(ratio, ratio >= 100 ? 0 : 2);
  }

  /** A speed-up in words, such as {@code 12% slower}. */
  static String change(double ratio) {
    if (ratio == 0 || !Double.isFinite(ratio)) {
      return ratio == 0 ? "far slower" : "far faster";
    }
    if (ratio >= 2) {
      return speedup(ratio) + " as fast";
    }
    double percent = Math.abs(ratio - 1) * 100;
    String size = fixed(percent, percent < 1 ? 1 : 0) + "%";
    return size + (ratio < 1 ? " slower" : " faster");
  }

  /** A share such as 0.025 as {@code 2.5%}. */
  public static String percent(double share) {
    return new BigDecimal(share * 100).round(FOUR_DIGITS).stripTrailingZeros().toPlainString()
        + "%";
  }
}
