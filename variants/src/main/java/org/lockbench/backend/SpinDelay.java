package org.lockbench.backend;

/**
 * PostgreSQL's way to wait for a spinlock: spin, then sleep for growing random times, then give up.
 * A wait is any number of {@link #perform} calls and one {@link #finish}. Waits do not nest.
 */
public final class SpinDelay {
  private static final int DEFAULT_SPINS_PER_DELAY = 100;
  private static final int MIN_SPINS_PER_DELAY = 10;
  private static final int MAX_SPINS_PER_DELAY = 1000;
  private static final int NUM_DELAYS = 1000;
  private static final int MIN_DELAY_MICROS = 1_000;
  private static final int MAX_DELAY_MICROS = 1_000_000;

  private static final int SPINS_PER_DELAY = 0;
  private static final int SPINS = 1;
  private static final int DELAYS = 2;
  private static final int DELAY_MICROS = 3;

  private final PrivateInts status = new PrivateInts(4);
  private final Backend backend;
  private final Waiter waiter;

  SpinDelay(Backend backend, Waiter waiter) {
    this.backend = backend;
    this.waiter = waiter;
    status.set(SPINS_PER_DELAY, DEFAULT_SPINS_PER_DELAY);
  }

  /** {@code perform_spin_delay}: call after each failed try. */
  public void perform() {
    backend.spin();
    if (status.add(SPINS, 1) >= spinsPerDelay()) {
      sleep();
      status.set(SPINS, 0);
    }
  }

  /** {@code finish_spin_delay}: spin much longer next time if spinning was enough, else less. */
  public void finish() {
    int adjusted = spinsPerDelay() + (status.get(DELAYS) == 0 ? 100 : -1);
    status.set(
        SPINS_PER_DELAY, Math.max(MIN_SPINS_PER_DELAY, Math.min(adjusted, MAX_SPINS_PER_DELAY)));
    reset();
  }

  public int spinsPerDelay() {
    return status.get(SPINS_PER_DELAY);
  }

  private void sleep() {
    if (status.add(DELAYS, 1) > NUM_DELAYS) {
      reset();
      throw new IllegalStateException("stuck spinlock: still held after " + NUM_DELAYS + " sleeps");
    }
    int micros = Math.max(status.get(DELAY_MICROS), MIN_DELAY_MICROS);
    backend.count(Event.SLEEPS);
    waiter.sleep(micros);
    micros += backend.nextInt(micros + 1);
    status.set(DELAY_MICROS, micros > MAX_DELAY_MICROS ? MIN_DELAY_MICROS : micros);
  }

  private void reset() {
    status.set(SPINS, 0);
    status.set(DELAYS, 0);
    status.set(DELAY_MICROS, 0);
  }
}
