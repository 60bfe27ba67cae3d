package org.lockbench.checks.lwlock;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;

import org.lockbench.backend.Backend;
import org.lockbench.checks.Model;

/** Model checks of an LWLock's wait queue. */
final class LwlockModels {
  private LwlockModels() {}

  /** Writers, readers and a conditional acquire on one lock, with a stray post at any moment. */
  static final class Mixed extends Model {
    private final Guarded guarded = new Guarded(memory);
    private boolean conditionalWrite;

    @Override
    protected void first(Backend backend) {
      guarded.write(backend);
      guarded.read(backend);
    }

    @Override
    protected void second(Backend backend) {
      guarded.write(backend);
    }

    @Override
    protected void third(Backend backend) {
      strayPost(1);
      guarded.read(backend);
      if (guarded.lock.tryAcquire(backend, EXCLUSIVE)) {
        guarded.writeLocked();
        guarded.lock.release(backend, EXCLUSIVE);
        conditionalWrite = true;
      }
    }

    @Override
    protected void check() {
      guarded.checkAtRest(conditionalWrite ? 3 : 2);
    }
  }

  /**
   * One release wakes two readers, who at once queue for another lock. Stray posts let them do so
   * while the releaser is still walking its chain.
   */
  static final class Requeue extends Model {
    private final Guarded released = new Guarded(memory);
    private final Guarded kept = new Guarded(memory);

    @Override
    protected void first(Backend backend) {
      released.lock.acquire(backend, EXCLUSIVE);
      kept.lock.acquire(backend, EXCLUSIVE);
      released.writeLocked();
      strayPost(1);
      strayPost(2);
      released.lock.release(backend, EXCLUSIVE);
      kept.writeLocked();
      kept.lock.release(backend, EXCLUSIVE);
    }

    @Override
    protected void second(Backend backend) {
      released.read(backend);
      kept.read(backend);
    }

    @Override
    protected void third(Backend backend) {
      second(backend);
    }

    @Override
    protected void check() {
      released.checkAtRest(1);
      kept.checkAtRest(1);
    }
  }
}
