package org.lockbench.workload;

import java.time.Duration;
import java.util.Locale;
import org.lockbench.internal.UsageException;

/** The xids that one iteration has, and the rate at which it draws them. */
record XidSupply(long xids, double perSecond) {
  /** To run out sooner, a workload would have to end an xid every few cycles. */
  private static final Duration SURELY_FITS = Duration.ofSeconds(5);

  /** The rate varies from run to run, and advice that was then refused would be useless. */
  private static final double ADVISED_SHARE = 0.75;

  static boolean isInDoubt(Duration iteration) {
    return iteration.compareTo(SURELY_FITS) > 0;
  }

  boolean lasts(Duration iteration) {
    return perSecond * seconds(iteration) <= xids;
  }

  XidSupply fasterBy(int factor) {
    return new XidSupply(xids, perSecond * factor);
  }

  void require(Duration iteration, String scenario) {
    if (!lasts(iteration)) {
      double lasting = xids / perSecond;
      throw new UsageException(
          String.format(
              Locale.ROOT,
              "%s would use up its 2^31 xids after about %.0f s of an iteration of %.0f s:"
                  + " the longest iteration that safely fits is %d s",
              scenario,
              lasting,
              seconds(iteration),
              Math.max(1, (long) (lasting * ADVISED_SHARE))));
    }
  }

  private static double seconds(Duration duration) {
    return duration.getSeconds() + duration.getNano() / 1e9;
  }
}
