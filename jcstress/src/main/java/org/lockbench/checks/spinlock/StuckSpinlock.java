package org.lockbench.checks.spinlock;

import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;
import static org.lockbench.spinlock.SpinlockSubject.SPINLOCK;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.Event;
import org.lockbench.backend.Waiter;
import org.lockbench.checks.UnderTest;
import org.lockbench.shmem.InvariantViolation;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.spinlock.Mutex;

/** Waits for a spinlock that is never released, with sleeps that take no time (S3). */
final class StuckSpinlock implements Waiter {
  private static final int SLEEPS = 1_000;
  private static final int SPINS_PER_SLEEP = 100;

  static void check() {
    SharedMemory memory = SharedMemory.compact();
    Backends backends = new Backends(memory, 2, /* seed= */ 0, StuckSpinlock::new);
    Mutex mutex = UnderTest.factory(SPINLOCK).create(memory);
    Backend waiter = backends.get(1);
    try {
      mutex.withLock(backends.get(0), holder -> mutex.withLock(waiter, second -> 0));
      throw new InvariantViolation("S1", "a held spinlock was granted");
    } catch (IllegalStateException e) {
      require("S3", String.valueOf(e.getMessage()).contains("stuck spinlock"), e.toString());
    }
    requireEqual("S3", "the number of sleeps", waiter.total(Event.SLEEPS), SLEEPS);
    requireEqual(
        "S3", "the number of spins", waiter.total(Event.SPINS), (SLEEPS + 1) * SPINS_PER_SLEEP);
  }

  @Override
  public void pause() {}

  @Override
  public void sleep(int micros) {
    require("S3", micros >= 1_000 && micros <= 1_000_000, "a sleep of " + micros + " microseconds");
  }

  @Override
  public boolean takePermit() {
    throw new InvariantViolation("S3", "a spinlock waited on the semaphore");
  }

  @Override
  public void postPermit() {
    throw new InvariantViolation("S3", "a spinlock posted the semaphore");
  }

  @Override
  public int permits() {
    return 0;
  }
}
