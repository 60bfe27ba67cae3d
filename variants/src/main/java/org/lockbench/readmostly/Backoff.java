package org.lockbench.readmostly;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;

/**
 * How the seqlock waits. Every look at the sequence takes the record's line from the writer, so a
 * waiter looks once after each pause, and doubles the pause. A writer that outlasts them all may
 * have lost its CPU, and the waiter then sleeps to give it one.
 */
final class Backoff {
  private static final int FIRST_SPINS = 2;
  private static final int SPIN_ROUNDS = 9;
  private static final int FIRST_SLEEP_MICROS = 64;
  private static final int LAST_ROUND = SPIN_ROUNDS + 4;

  private Backoff() {}

  /** Waits after this many earlier failures, and returns the count for the next call. */
  static int after(int failures, Backend backend) {
    if (failures < SPIN_ROUNDS) {
      backend.spin(FIRST_SPINS << failures);
    } else {
      backend.count(Event.SLEEPS);
      backend.sleep(FIRST_SLEEP_MICROS << (failures - SPIN_ROUNDS));
    }
    return Math.min(failures + 1, LAST_ROUND);
  }
}
