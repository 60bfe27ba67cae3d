package org.lockbench.counter;

import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.Tally;

/**
 * What each backend did and saw, kept on private lines and judged at rest.
 *
 * <p>Sums wrap, and a backend may sleep through any number of increments, so no comparison of two
 * sums can tell that one fell. Each backend instead takes every sum as the least step forward from
 * the count that it knew. Right sums never carry it past the true count. A sum that fell, or missed
 * the backend's own increment, carries it 2^32 too far.
 */
final class CountAudit {
  private final Backends backends;
  private final Tally increments;
  private final Tally sums;
  private final Tally seenOfOthers;

  CountAudit(Backends backends) {
    this.backends = backends;
    increments = new Tally(backends.count());
    sums = new Tally(backends.count());
    seenOfOthers = new Tally(backends.count());
  }

  void incremented(Backend backend, long times) {
    increments.add(backend, times);
  }

  void summed(Backend backend, int sum) {
    sums.add(backend, 1);
    seenOfOthers.add(backend, Integer.toUnsignedLong(sum - (int) knownTo(backend)));
  }

  /** Checks O1, N1 and N2. Call at rest. */
  void check(Counter counter, long operations) {
    long count = increments.sum();
    requireEqual("O1", "the number of increments and sums", count + sums.sum(), operations);
    for (int slot = 0; slot < backends.count(); slot++) {
      Backend backend = backends.get(slot);
      requireEqual(
          "N1",
          "backend " + slot + "'s sum at rest, modulo 2^32,",
          Integer.toUnsignedLong(counter.sum(backend)),
          Integer.toUnsignedLong((int) count));
      // Unsigned, since enough wrong sums would overflow.
      require(
          "N2",
          Long.compareUnsigned(knownTo(backend), count) <= 0,
          "backend " + slot + " read a sum that fell, missed an earlier increment, or ran ahead");
      // All these increments happen before the next iteration's sums.
      seenOfOthers.add(backend, count - knownTo(backend));
    }
  }

  private long knownTo(Backend backend) {
    return increments.shareOf(backend) + seenOfOthers.shareOf(backend);
  }
}
