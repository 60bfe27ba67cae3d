package org.lockbench.checks.lwlock;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LockMode.SHARED;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.backend.Backend;
import org.lockbench.checks.Model;
import org.lockbench.lwlock.LockMode;

/** Model checks of an LWLock's wait queue. */
final class LwlockModels {
  private LwlockModels() {}

  /** Writers, readers and a conditional acquire on one lock, with stray posts at any moment. */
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

  /** Each reader leaves only once the next is in, so a lock that makes readers queue hangs. */
  static final class Overlap extends Model {
    private final Guarded guarded = new Guarded(memory);

    @Override
    protected void first(Backend backend) {
      guarded.lock.acquire(backend, SHARED);
      backend((backend.slot() + 1) % backends.count()).postSemaphore();
      backend.awaitSemaphore();
      guarded.lock.release(backend, SHARED);
    }

    @Override
    protected void second(Backend backend) {
      first(backend);
    }

    @Override
    protected void third(Backend backend) {
      first(backend);
    }

    @Override
    protected void check() {
      guarded.checkAtRest(0);
    }
  }

  /** Two writers and a reader try once, and whoever succeeds stays until all have tried. */
  static final class Attempts extends Model {
    private final Guarded guarded = new Guarded(memory);
    private final boolean[] granted = new boolean[3];

    @Override
    protected void first(Backend backend) {
      attempt(backend, SHARED);
    }

    @Override
    protected void second(Backend backend) {
      attempt(backend, EXCLUSIVE);
    }

    @Override
    protected void third(Backend backend) {
      attempt(backend, EXCLUSIVE);
    }

    private void attempt(Backend backend, LockMode mode) {
      boolean acquired = guarded.lock.tryAcquire(backend, mode);
      granted[backend.slot()] = acquired;
      backend((backend.slot() + 1) % 3).postSemaphore();
      backend((backend.slot() + 2) % 3).postSemaphore();
      backend.awaitSemaphore();
      backend.awaitSemaphore();
      if (acquired) {
        guarded.lock.release(backend, mode);
      }
    }

    @Override
    protected void check() {
      int holders = 0;
      for (boolean holder : granted) {
        holders += holder ? 1 : 0;
      }
      requireEqual("L1", "the number of holders", holders, 1);
      guarded.checkAtRest(0);
    }
  }

  /** A writer revokes the bias of two readers, while one leaves to write and the other stays. */
  static final class Revocation extends Model {
    private final Guarded guarded = new Guarded(memory);

    Revocation() {
      guarded.lock.acquire(backend(1), SHARED);
      guarded.lock.acquire(backend(2), SHARED);
    }

    @Override
    protected void first(Backend backend) {
      guarded.write(backend);
    }

    @Override
    protected void second(Backend backend) {
      guarded.lock.release(backend, SHARED);
      guarded.write(backend);
    }

    @Override
    protected void third(Backend backend) {
      requireEqual("L1", "the number of writes beside a reader", guarded.readLocked(), 0);
      guarded.lock.release(backend, SHARED);
    }

    @Override
    protected void check() {
      guarded.checkAtRest(2);
    }
  }

  /** The next read restores a revoked bias, against a writer and a reader whose mark is in use. */
  static final class Rebias extends Model {
    private static final int READS_BEFORE_BIAS = 32 * 3;

    private final Guarded guarded = new Guarded(memory);
    private final Guarded outer = new Guarded(memory);

    Rebias() {
      guarded.write(backend(0));
      for (int read = 1; read < READS_BEFORE_BIAS; read++) {
        guarded.read(backend(0));
      }
    }

    @Override
    protected void first(Backend backend) {
      guarded.read(backend);
      guarded.read(backend);
    }

    @Override
    protected void second(Backend backend) {
      guarded.write(backend);
      outer.write(backend);
    }

    @Override
    protected void third(Backend backend) {
      outer.lock.acquire(backend, SHARED);
      guarded.read(backend);
      outer.readLocked();
      outer.lock.release(backend, SHARED);
    }

    @Override
    protected void check() {
      guarded.checkAtRest(2);
      outer.checkAtRest(1);
    }
  }
}
