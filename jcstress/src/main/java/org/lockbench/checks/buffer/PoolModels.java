package org.lockbench.checks.buffer;

import static org.lockbench.buffer.SweepSubject.SWEEP;
import static org.lockbench.checks.buffer.TinyPool.A;
import static org.lockbench.checks.buffer.TinyPool.B;
import static org.lockbench.checks.buffer.TinyPool.C;
import static org.lockbench.checks.buffer.TinyPool.D;

import org.lockbench.backend.Backend;
import org.lockbench.buffer.Generation;
import org.lockbench.checks.Model;
import org.lockbench.checks.UnderTest;

/**
 * Model checks of a tiny pool, whose buffers start with pages A, B and so on. A is evicted first.
 */
final class PoolModels {
  private PoolModels() {}

  private abstract static class TwoBuffers extends Model {
    final TinyPool pool = new TinyPool(memory, backends, 2);

    @Override
    protected final void check() {
      pool.checkAtRest();
    }
  }

  /** Both pages are visited while an evictor tries to take one of their buffers. */
  static final class Eviction extends TwoBuffers {
    @Override
    protected void first(Backend backend) {
      pool.touch(backend, C);
    }

    @Override
    protected void second(Backend backend) {
      pool.update(backend, A);
    }

    @Override
    protected void third(Backend backend) {
      pool.touch(backend, B);
      pool.touch(backend, A);
    }
  }

  /** Two evictions need the same two partitions, while a third backend wants a page back. */
  static final class Crossing extends TwoBuffers {
    @Override
    protected void first(Backend backend) {
      pool.touch(backend, C);
    }

    @Override
    protected void second(Backend backend) {
      pool.touch(backend, D);
    }

    @Override
    protected void third(Backend backend) {
      pool.update(backend, A);
    }
  }

  /** Everyone misses the same page, and both victims are dirty. */
  static final class SameMiss extends TwoBuffers {
    SameMiss() {
      pool.update(backend(0), A);
      pool.update(backend(0), B);
    }

    @Override
    protected void first(Backend backend) {
      pool.update(backend, C);
    }

    @Override
    protected void second(Backend backend) {
      pool.update(backend, C);
    }

    @Override
    protected void third(Backend backend) {
      pool.touch(backend, C);
    }
  }

  /** Two backends miss the same page, and a third evicts the winner's buffer or the loser's. */
  static final class LostRace extends TwoBuffers {
    @Override
    protected void first(Backend backend) {
      pool.touch(backend, C);
    }

    @Override
    protected void second(Backend backend) {
      pool.touch(backend, C);
    }

    @Override
    protected void third(Backend backend) {
      pool.touch(backend, D);
      pool.touch(backend, A);
    }
  }

  /** Everyone misses the same page, and so waits for its read on the condition variable of 14. */
  static final class AwaitedRead extends Model {
    private final TinyPool pool =
        new TinyPool(memory, backends, 3, UnderTest.factory(SWEEP), Generation.FROM_14);

    AwaitedRead() {
      pool.update(backend(0), A);
    }

    @Override
    protected void first(Backend backend) {
      pool.update(backend, D);
    }

    @Override
    protected void second(Backend backend) {
      pool.touch(backend, D);
    }

    @Override
    protected void third(Backend backend) {
      strayPost(1);
      pool.touch(backend, D);
    }

    @Override
    protected void check() {
      pool.checkAtRest();
    }
  }

  /** Two backends try for a page's cleanup lock, while a third comes to update it. */
  static final class Pruning extends TwoBuffers {
    @Override
    protected void first(Backend backend) {
      pool.prune(backend, A);
    }

    @Override
    protected void second(Backend backend) {
      pool.update(backend, A);
    }

    @Override
    protected void third(Backend backend) {
      pool.prune(backend, A);
    }
  }
}
