package org.lockbench.checks.fastpath;

import static org.lockbench.checks.fastpath.TinyLocks.INDEX;
import static org.lockbench.checks.fastpath.TinyLocks.TABLE;
import static org.lockbench.fastpath.RelationMode.ACCESS_EXCLUSIVE;
import static org.lockbench.fastpath.RelationMode.ACCESS_SHARE;
import static org.lockbench.fastpath.RelationMode.ROW_EXCLUSIVE;
import static org.lockbench.fastpath.RelationMode.ROW_SHARE;
import static org.lockbench.fastpath.RelationMode.SHARE;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.backend.Backend;
import org.lockbench.checks.Model;
import org.lockbench.fastpath.RelationLocks;

/** Model checks in which the count of one relation is raised once. */
final class FastpathModels {
  private FastpathModels() {}

  private abstract static class OneWrite extends Model {
    final TinyLocks table = new TinyLocks(memory, backends);
    final RelationLocks locks = table.locks;

    @Override
    protected final void check() {
      table.checkAtRest(1);
    }
  }

  /** Two weak lockers arrive before, during or after a strong one. One releases singly. */
  static final class Arrivals extends OneWrite {
    @Override
    protected void first(Backend backend) {
      table.write(backend, ACCESS_EXCLUSIVE);
    }

    @Override
    protected void second(Backend backend) {
      table.read(backend, ACCESS_SHARE);
    }

    @Override
    protected void third(Backend backend) {
      locks.acquire(backend, TABLE, ROW_SHARE);
      table.readLocked();
      locks.release(backend, TABLE, ROW_SHARE);
    }
  }

  /** Slots are moved while their owners fill and empty them, and stray posts wake the mover. */
  static final class Transfer extends OneWrite {
    Transfer() {
      locks.acquire(backend(1), TABLE, ACCESS_SHARE);
      locks.acquire(backend(1), TABLE, ROW_EXCLUSIVE);
      locks.acquire(backend(2), TABLE, ACCESS_SHARE);
    }

    @Override
    protected void first(Backend backend) {
      locks.acquire(backend, TABLE, ACCESS_EXCLUSIVE);
      table.writeLocked();
      locks.release(backend, TABLE, ACCESS_EXCLUSIVE);
    }

    @Override
    protected void second(Backend backend) {
      locks.acquire(backend, INDEX, ACCESS_SHARE);
      requireEqual("R1", "the count under the earlier lock", table.readAndEnd(backend), 0);
    }

    @Override
    protected void third(Backend backend) {
      strayPost(0);
      strayPost(0);
      requireEqual("R1", "the count under the earlier lock", table.readLocked(), 0);
      locks.release(backend, TABLE, ACCESS_SHARE);
    }
  }

  /** Two strong lockers that do not conflict share a count, and both wait for one weak writer. */
  static final class TwoStrong extends OneWrite {
    @Override
    protected void first(Backend backend) {
      table.read(backend, SHARE);
    }

    @Override
    protected void second(Backend backend) {
      if (locks.tryAcquire(backend, TABLE, SHARE)) {
        table.readAndEnd(backend);
      } else {
        table.read(backend, SHARE);
      }
    }

    @Override
    protected void third(Backend backend) {
      table.write(backend, ROW_EXCLUSIVE);
    }
  }

  /**
   * A reader that is refused because a writer waits must not get in before it: neither as a
   * newcomer, nor from the queue when the holder gives up the first of its two modes.
   */
  static final class Queue extends OneWrite {
    Queue() {
      locks.acquire(backend(0), TABLE, ACCESS_SHARE);
      locks.acquire(backend(0), TABLE, ROW_SHARE);
    }

    @Override
    protected void first(Backend backend) {
      backend.awaitSemaphore();
      locks.release(backend, TABLE, ROW_SHARE);
      table.readAndEnd(backend);
    }

    @Override
    protected void second(Backend backend) {
      table.write(backend, ACCESS_EXCLUSIVE);
    }

    @Override
    protected void third(Backend backend) {
      while (locks.tryAcquire(backend, TABLE, ACCESS_SHARE)) {
        locks.releaseAll(backend);
        backend.spin();
      }
      backend(0).postSemaphore();
      requireEqual("R6", "the count behind the writer", table.read(backend, ACCESS_SHARE), 1);
    }
  }
}
