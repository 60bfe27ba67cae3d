package org.lockbench.compare.internal;

import org.lockbench.compare.Estimate;

/**
 * An estimate's range as people are shown it. Two pairs can give ends such as 6e-16 and 2e+15,
 * whose digits say nothing, so such an end is left open. The range only ever widens, and keeps its
 * side of 1. Verdicts, JSON and CSV use the exact one.
 *
 * @param low 0 if open
 * @param high infinite if open
 */
public record ShownRange(double low, double high) {
  /** An end is open if it lies this many times beyond both the speed-up and 1. */
  private static final double FARTHEST = 100;

  public static ShownRange of(Estimate estimate) {
    double least = Math.min(1, estimate.speedup()) / FARTHEST;
    double most = Math.max(1, estimate.speedup()) * FARTHEST;
    return new ShownRange(
        estimate.low() < least ? 0 : estimate.low(),
        estimate.high() > most ? Double.POSITIVE_INFINITY : estimate.high());
  }

  public boolean isOpenAtBothEnds() {
    return low == 0 && high == Double.POSITIVE_INFINITY;
  }
}
