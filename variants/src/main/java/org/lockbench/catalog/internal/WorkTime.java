package org.lockbench.catalog.internal;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A setting in work units that was given as a time, such as {@code 200ns} or {@code 1.5us}. */
public final class WorkTime {
  public static final String RANGE = "a time such as 200ns, up to 10ms";

  private static final BigDecimal LONGEST_NANOS = BigDecimal.valueOf(10_000_000);

  /** Keyboards give the micro sign or the Greek letter, and documents a no-break space. */
  private static final Pattern TIME =
      Pattern.compile("\\+?(\\d{1,12}(?:\\.\\d{0,12})?|\\.\\d{1,12})\\h*([numµμ])s");

  private final BigDecimal nanos;

  private WorkTime(BigDecimal nanos) {
    this.nanos = nanos;
  }

  /** Empty for any other text, a bare number included. */
  public static Optional<WorkTime> parse(String text) {
    Matcher time = TIME.matcher(text.strip());
    if (!time.matches()) {
      return Optional.empty();
    }
    int digits =
        switch (time.group(2)) {
          case "n" -> 0;
          case "m" -> 6;
          default -> 3;
        };
    return Optional.of(new BigDecimal(time.group(1)).movePointRight(digits))
        .filter(nanos -> nanos.compareTo(LONGEST_NANOS) <= 0)
        .map(WorkTime::new);
  }

  public double nanos() {
    return nanos.doubleValue();
  }

  /** The nearest number of units, but some work for any time above zero. */
  public int inUnitsOf(double unitNanos) {
    return Math.max(nanos.signum(), (int) Math.rint(nanos() / unitNanos));
  }

  /** The one spelling, in the largest unit that fits. No time is the same as no work. */
  @Override
  public String toString() {
    if (nanos.signum() == 0) {
      return "0";
    }
    return nanos() >= 1e6 ? in(6, "ms") : nanos() >= 1e3 ? in(3, "us") : in(0, "ns");
  }

  private String in(int digits, String unit) {
    return nanos.movePointLeft(digits).stripTrailingZeros().toPlainString() + unit;
  }
}
