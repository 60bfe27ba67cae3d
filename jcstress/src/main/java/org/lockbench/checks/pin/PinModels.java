package org.lockbench.checks.pin;

import static org.lockbench.descriptor.BufferState.CHECKPOINT_NEEDED;
import static org.lockbench.descriptor.BufferState.DIRTY;
import static org.lockbench.descriptor.BufferState.VALID;
import static org.lockbench.descriptor.BufferState.has;
import static org.lockbench.descriptor.BufferState.usage;
import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.backend.Backend;
import org.lockbench.checks.Model;
import org.lockbench.checks.SharedInt;

/** Model checks of pins against the header lock and the cleanup lock. */
final class PinModels {
  private PinModels() {}

  /** An evictor retags the buffer unless it is pinned, while two backends come and go. */
  static final class Eviction extends Model {
    private final OneBuffer buffer = new OneBuffer(memory, backends);
    private boolean evicted;

    @Override
    protected void first(Backend backend) {
      evicted = buffer.retag(backend);
    }

    @Override
    protected void second(Backend backend) {
      buffer.visit(backend);
    }

    @Override
    protected void third(Backend backend) {
      buffer.visit(backend);
      buffer.setFlags(backend, CHECKPOINT_NEEDED);
    }

    @Override
    protected void check() {
      buffer.checkAtRest();
      int state = buffer.state();
      requireEqual("P2", "the usage after two pins", usage(state), 2);
      require("P3", has(state, CHECKPOINT_NEEDED), "the checkpoint's flag was lost");
      require("P3", has(state, VALID) == evicted, "the evictor's flag was lost");
    }
  }

  /** A cleaner waits for one backend that holds a pin, and another that comes and goes. */
  static class Cleanup extends Model {
    private final OneBuffer buffer = new OneBuffer(memory, backends);
    private final SharedInt leaving = new SharedInt(memory, "leaving");

    Cleanup() {
      buffer.pin(backend(0));
      buffer.pin(backend(1));
    }

    @Override
    protected final void first(Backend backend) {
      buffer.lockForCleanup(backend);
      require("P5", leaving.get() == 1, "the cleanup lock was granted beside another pin");
      buffer.releaseCleanupLock(backend);
    }

    @Override
    protected final void second(Backend backend) {
      leaving.set(1);
      buffer.unpin(backend);
    }

    @Override
    protected void third(Backend backend) {
      buffer.pin(backend);
      buffer.unpin(backend);
    }

    @Override
    protected void check() {
      buffer.checkAtRest();
    }
  }

  /**
   * A stray post must not pass for the signal. PostgreSQL's wait for a signal may swallow that
   * post, so the cleaner ends with one permit or none.
   */
  static final class StrayCleanup extends Cleanup {
    @Override
    protected void third(Backend backend) {
      backend(0).postSemaphore();
      super.third(backend);
    }

    @Override
    protected void check() {
      super.check();
      if (backend(0).semaphorePermits() == 1) {
        backend(0).awaitSemaphore();
      }
    }
  }

  /**
   * Only one backend can wait for a cleanup lock. The other is refused, and must leave no trace.
   */
  static final class TwoCleaners extends Model {
    private final OneBuffer buffer = new OneBuffer(memory, backends);
    private final SharedInt cleanings = new SharedInt(memory, "cleanings");

    @Override
    protected void first(Backend backend) {
      buffer.pin(backend);
      try {
        buffer.lockForCleanup(backend);
        cleanings.set(cleanings.get() + 1);
        buffer.releaseCleanupLock(backend);
      } catch (IllegalStateException e) {
        if (!String.valueOf(e.getMessage()).startsWith("another backend already waits")) {
          throw e;
        }
      }
      buffer.unpin(backend);
    }

    @Override
    protected void second(Backend backend) {
      first(backend);
    }

    @Override
    protected void third(Backend backend) {
      buffer.pin(backend);
      buffer.dirty(backend);
      buffer.unpin(backend);
    }

    @Override
    protected void check() {
      buffer.checkAtRest();
      require("P5", cleanings.get() > 0, "both cleaners were refused");
    }
  }

  /** A page is dirtied and written out, each both with and without waiting for its lock. */
  static final class Dirtying extends Model {
    private final OneBuffer buffer = new OneBuffer(memory, backends);
    private final SharedInt page = new SharedInt(memory, "page");

    @Override
    protected void first(Backend backend) {
      buffer.pin(backend);
      buffer.lock(backend, EXCLUSIVE);
      dirty(backend);
    }

    @Override
    protected void second(Backend backend) {
      buffer.pin(backend);
      if (buffer.tryLock(backend, EXCLUSIVE)) {
        dirty(backend);
      } else {
        buffer.unpin(backend);
      }
    }

    private void dirty(Backend backend) {
      page.set(page.get() + 1);
      buffer.markDirty(backend);
      buffer.unlockAndUnpin(backend, EXCLUSIVE);
    }

    @Override
    protected void third(Backend backend) {
      buffer.pin(backend);
      if (buffer.tryLockToWriteOut(backend)) {
        writeOut(backend);
      }
      buffer.lockToWriteOut(backend);
      writeOut(backend);
      buffer.unpin(backend);
    }

    private void writeOut(Backend backend) {
      boolean changed = page.get() > 0;
      require("P3", has(buffer.state(), DIRTY) == changed, "the page and its flag disagree");
      buffer.unlockAfterWritingOut(backend);
    }

    @Override
    protected void check() {
      buffer.checkAtRest();
      require("P3", has(buffer.state(), DIRTY), "the dirty flag was lost");
    }
  }
}
