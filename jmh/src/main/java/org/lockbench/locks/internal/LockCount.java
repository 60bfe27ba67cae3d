package org.lockbench.locks.internal;

import java.util.List;

/**
 * What happened at one family of locks in one mode. Both class loaders share this class.
 *
 * @param mode "shared", "exclusive", or "wait" for waits that acquire nothing
 * @param calls acquisitions, or else those waits
 * @param waits the calls that spun or slept
 */
public record LockCount(String family, String mode, long calls, long waits, long waitedNanos) {
  /** The counts of all threads, which together ran for {@code threadNanos}. */
  public record Totals(long operations, long threadNanos, List<LockCount> counts) {}
}
