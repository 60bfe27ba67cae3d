package org.lockbench.checks.spinlock;

import static org.lockbench.shmem.InvariantViolation.requireEqual;
import static org.lockbench.spinlock.SpinlockSubject.SPINLOCK;

import org.lockbench.backend.Backend;
import org.lockbench.checks.Model;
import org.lockbench.checks.SharedInt;
import org.lockbench.checks.UnderTest;
import org.lockbench.spinlock.Mutex;

/** Model checks of a mutex. */
final class SpinlockModels {
  private SpinlockModels() {}

  /** Three backends add to a plain count, and two of them come back for more. */
  static final class Increments extends Model {
    private final Mutex mutex = UnderTest.factory(SPINLOCK).create(memory);
    private final SharedInt count = new SharedInt(memory, "count");

    @Override
    protected void first(Backend backend) {
      third(backend);
      third(backend);
    }

    @Override
    protected void second(Backend backend) {
      first(backend);
    }

    @Override
    protected void third(Backend backend) {
      mutex.withLock(backend, unused -> increment());
    }

    private int increment() {
      int next = count.get() + 1;
      count.set(next);
      return next;
    }

    @Override
    protected void check() {
      requireEqual("S1", "the count of increments", count.get(), 5);
    }
  }
}
