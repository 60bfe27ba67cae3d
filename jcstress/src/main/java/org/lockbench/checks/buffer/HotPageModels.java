package org.lockbench.checks.buffer;

import static org.lockbench.buffer.SweepSubject.SWEEP;
import static org.lockbench.checks.buffer.TinyPool.A;
import static org.lockbench.checks.buffer.TinyPool.B;
import static org.lockbench.checks.buffer.TinyPool.C;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.shmem.InvariantViolation.require;

import org.lockbench.backend.Backend;
import org.lockbench.buffer.Generation;
import org.lockbench.checks.Model;
import org.lockbench.checks.UnderTest;
import org.lockbench.checks.internal.Returned;
import org.lockbench.checks.internal.WatchedLock;

/** Model checks of a reader of page A, which is hot enough to be read without a pin. */
final class HotPageModels {
  private HotPageModels() {}

  private abstract static class HotPage extends Model {
    final TinyPool pool;
    private final Returned updated = new Returned(memory, backends.count());

    HotPage(int buffers) {
      pool = new TinyPool(memory, backends, buffers);
      pool.heat(backend(0), A);
    }

    final void updateA(Backend backend) {
      if (pool.updateByDetour(backend, A) != TinyPool.FAILED) {
        updated.add(backend, 1);
      }
    }

    @Override
    protected final void first(Backend backend) {
      for (int read = 0; read < 2; read++) {
        int due = updated.known();
        int seen = pool.look(backend, A);
        require("M7", seen <= 1, "a reader saw another page, or a change that was half done");
        require("M7", seen >= due || seen == TinyPool.FAILED, "a reader missed a finished change");
      }
    }

    @Override
    protected final void check() {
      pool.checkAtRest();
    }
  }

  /** The page changes under its lock. */
  static final class Changed extends HotPage {
    Changed() {
      super(2);
    }

    @Override
    protected void second(Backend backend) {
      updateA(backend);
    }

    @Override
    protected void third(Backend backend) {
      first(backend);
    }
  }

  /** Its buffer, the only one, goes to a page with another count, and then comes back. */
  static final class Replaced extends HotPage {
    Replaced() {
      super(1);
      pool.update(backend(0), C);
      pool.update(backend(0), C);
      pool.heat(backend(0), A);
    }

    @Override
    protected void second(Backend backend) {
      pool.heat(backend, C);
    }

    @Override
    protected void third(Backend backend) {
      pool.heat(backend, A);
    }
  }

  /** It is evicted, and changed in the other buffer while its old one still holds it. */
  static final class Moved extends HotPage {
    Moved() {
      super(2);
      pool.heat(backend(0), B);
    }

    @Override
    protected void second(Backend backend) {
      pool.touch(backend, C);
    }

    @Override
    protected void third(Backend backend) {
      updateA(backend);
    }
  }

  /** Writers follow one another, by both ways to unlock. Afterwards a read needs no lock again. */
  static final class Rewritten extends Model {
    private int acquires;
    private final TinyPool pool =
        new TinyPool(
            memory,
            backends,
            2,
            UnderTest.factory(SWEEP),
            Generation.UP_TO_9_5,
            WatchedLock.over(UnderTest.factory(LWLOCK), mode -> acquires++));

    @Override
    protected void first(Backend backend) {
      pool.update(backend, A);
    }

    @Override
    protected void second(Backend backend) {
      pool.update(backend, A);
    }

    @Override
    protected void third(Backend backend) {
      pool.prune(backend, A);
    }

    @Override
    protected void check() {
      pool.heat(backend(0), A);
      acquires = 0;
      pool.look(backend(0), A);
      require("M6", acquires == 0, "an undisturbed read of a hot page took a lock");
      pool.checkAtRest();
    }
  }
}
