package org.lockbench.checks.pin;

import static org.lockbench.descriptor.BufferState.CHECKPOINT_NEEDED;
import static org.lockbench.descriptor.BufferState.VALID;
import static org.lockbench.descriptor.BufferState.has;
import static org.lockbench.descriptor.BufferState.usage;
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
}
