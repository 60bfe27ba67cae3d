package org.lockbench.cli;

import java.math.BigDecimal;
import org.lockbench.internal.UsageException;

/** An option's value in percent. */
final class Percent {
  private Percent() {}

  /** The share that the text stands for, such as 0.05 for {@code 5} or {@code 5%}. */
  static double share(String option, String text) {
    double percent;
    try {
      // Double's own parser would take 1d and 0x1p0.
      percent = new BigDecimal(text.strip().replaceFirst("%$", "")).doubleValue();
    } catch (NumberFormatException e) {
      percent = Double.NaN;
    }
    if (!(percent >= 0 && percent < 100)) {
      throw new UsageException(option + " must be a number from 0 to below 100, not " + text);
    }
    return percent / 100;
  }
}
