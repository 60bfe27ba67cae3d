package org.lockbench.checks.pin;

import static org.lockbench.descriptor.BufferState.CHECKPOINT_NEEDED;
import static org.lockbench.descriptor.BufferState.has;
import static org.lockbench.descriptor.BufferState.usage;
import static org.lockbench.lwlock.LockMode.SHARED;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.backend.Backend;
import org.lockbench.checks.Model;

/** Model checks of a content lock that shares its word with the pins and the header lock. */
final class ContentLockModels {
  private ContentLockModels() {}

  private abstract static class OnePage extends Model {
    final LockedPage page = new LockedPage(memory, backends);
  }

  /** Two updaters and a reader, while a flag is set under the header lock. */
  static final class Visitors extends OnePage {
    @Override
    protected void first(Backend backend) {
      page.update(backend);
      page.read(backend);
    }

    @Override
    protected void second(Backend backend) {
      page.update(backend);
    }

    @Override
    protected void third(Backend backend) {
      page.buffer.setFlags(backend, CHECKPOINT_NEEDED);
      strayPost(1);
      page.read(backend);
      page.buffer.requireFreeIfUnpinned(backend);
    }

    @Override
    protected void check() {
      page.checkAtRest(2, 0);
      requireEqual("P2", "the usage after four pins", usage(page.buffer.state()), 4);
      require("P3", has(page.buffer.state(), CHECKPOINT_NEEDED), "the checkpoint's flag was lost");
    }
  }

  /** Two backends write the page out, and a third updates it. */
  static class WritersOut extends OnePage {
    WritersOut() {
      page.beginWritingOut(backend(0));
    }

    @Override
    protected final void first(Backend backend) {
      page.endWritingOut(backend);
    }

    @Override
    protected void second(Backend backend) {
      page.beginWritingOut(backend);
      page.endWritingOut(backend);
    }

    @Override
    protected void third(Backend backend) {
      page.update(backend);
    }

    @Override
    protected void check() {
      page.checkAtRest(1, 2);
    }
  }

  /** The second must be woken although a reader stays, for the reader leaves only after it. */
  static final class BesideReader extends WritersOut {
    BesideReader() {
      page.buffer.pin(backend(2));
      page.buffer.lock(backend(2), SHARED);
    }

    @Override
    protected void second(Backend backend) {
      super.second(backend);
      backend(2).postSemaphore();
    }

    @Override
    protected void third(Backend backend) {
      backend.awaitSemaphore();
      page.buffer.unlockAndUnpin(backend, SHARED);
    }

    @Override
    protected void check() {
      page.checkAtRest(0, 2);
    }
  }

  /** The cleaner waits for the lock and for pins, which leave in the same step as their holds. */
  static final class Cleanup extends OnePage {
    Cleanup() {
      page.buffer.pin(backend(0));
      page.buffer.pin(backend(1));
    }

    @Override
    protected void first(Backend backend) {
      page.buffer.lockForCleanup(backend);
      page.buffer.releaseCleanupLock(backend);
    }

    @Override
    protected void second(Backend backend) {
      page.readAndUnpin(backend);
    }

    @Override
    protected void third(Backend backend) {
      page.update(backend);
    }

    @Override
    protected void check() {
      page.checkAtRest(1, 0);
    }
  }
}
