package org.lockbench.checks.pgbench;

import static org.lockbench.pgbench.PgbenchSubject.PGBENCH;

import org.jspecify.annotations.Nullable;
import org.lockbench.catalog.Variant;
import org.lockbench.checks.Fixture;
import org.lockbench.checks.UnderTest;
import org.lockbench.shmem.InvariantViolation;
import org.lockbench.workload.Trial;

/**
 * A database that serves many JCStress samples, since building one takes as long as thousands of
 * transactions. JCStress runs the actors over a batch of samples, and only then their arbiters, so
 * an arbiter finds the database at rest.
 */
final class SharedDatabase extends Fixture {
  /** After so many a new database brings back the races to fill a cold pool. */
  private static final int SAMPLES = 2_000;

  private static @Nullable SharedDatabase current;

  private final Variant<?> variant = UnderTest.variant(PGBENCH);
  private final Trial trial = trial(PGBENCH, TinyDatabase.cold("tpcb"));
  private int samples;
  private boolean changed;
  private String verdict = "balanced";

  private SharedDatabase() {
    super(2);
  }

  static synchronized SharedDatabase forNextSample() {
    if (current == null
        || current.samples == SAMPLES
        || !current.variant.equals(UnderTest.variant(PGBENCH))) {
      current = new SharedDatabase();
    }
    current.samples++;
    return current;
  }

  void transfer(int slot) {
    trial.operate(slot);
    // Plain: JCStress's threads meet between the actors and the arbiters.
    changed = true;
  }

  /** Returns "balanced", or the broken invariant. The first arbiter of a batch does the work. */
  synchronized String audit() {
    if (changed) {
      changed = false;
      try {
        trial.check();
      } catch (InvariantViolation e) {
        verdict = String.valueOf(e.getMessage());
      }
    }
    return verdict;
  }
}
