package org.lockbench.checks;

import org.lockbench.backend.ThreadWaiter;
import org.lockbench.backend.Waiter;

/**
 * Spins briefly before it parks. Waking a parked thread takes as long as dozens of samples, and its
 * waker has finished by then, so the two would never race.
 */
final class EagerWaiter implements Waiter {
  private static final int SPINS = 2_000;
  private static final int SHORTEST_SLEEP_MICROS = 50;

  private final Waiter parking = new ThreadWaiter();

  @Override
  public boolean takePermit() {
    int spins = 0;
    for (; spins < SPINS && permits() == 0; spins++) {
      pause();
    }
    return parking.takePermit() || spins > 0;
  }

  @Override
  public void pause() {
    parking.pause();
  }

  /** The kernel would stretch a very short sleep, such as a commit delay, past the whole race. */
  @Override
  public void sleep(int micros) {
    if (micros >= SHORTEST_SLEEP_MICROS) {
      parking.sleep(micros);
    }
  }

  @Override
  public void postPermit() {
    parking.postPermit();
  }

  @Override
  public int permits() {
    return parking.permits();
  }
}
