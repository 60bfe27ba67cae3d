package org.lockbench.spinlock;

import org.lockbench.backend.Backend;
import org.lockbench.backend.SpinDelay;

/** {@code s_lock}, over whatever holds the lock cell. There is no queue, owner or re-entry. */
public interface SpinLock {
  /** {@code TAS}: swaps in 1, and tells whether that took the lock. */
  boolean tas();

  /** {@code TAS_SPIN}: each try after the first. */
  boolean tasSpin();

  void release();

  default void acquire(Backend backend) {
    if (!tas()) {
      acquireContended(backend.spinDelay());
    }
  }

  private void acquireContended(SpinDelay delay) {
    while (!tasSpin()) {
      delay.perform();
    }
    delay.finish();
  }
}
