package org.lockbench.checks.buffer;

import static org.lockbench.buffer.SweepSubject.SWEEP;
import static org.lockbench.checks.buffer.TinyPool.A;
import static org.lockbench.checks.buffer.TinyPool.B;
import static org.lockbench.checks.buffer.TinyPool.C;
import static org.lockbench.shmem.InvariantViolation.require;

import org.lockbench.backend.Backend;
import org.lockbench.buffer.Generation;
import org.lockbench.buffer.Sweep;
import org.lockbench.checks.Model;
import org.lockbench.checks.UnderTest;

/**
 * As in a B-tree split, one backend allocates while it has page B locked. Another locks the dirty
 * victim, page A, and then wants B. That must happen just after the victim is chosen, a moment that
 * a search would seldom hit: so the two meet there by their semaphores.
 */
final class Split extends Model {
  private final TinyPool pool =
      new TinyPool(
          memory,
          backends,
          2,
          (shared, headers, lwlocks) ->
              new PausingSweep(UnderTest.factory(SWEEP).create(shared, headers, lwlocks)),
          Generation.UP_TO_9_5);
  private boolean pauseAtNextVictim;

  Split() {
    pool.update(backend(0), A);
    pauseAtNextVictim = true;
  }

  @Override
  protected void first(Backend backend) {
    pool.update(backend, B, () -> pool.touch(backend, C));
  }

  @Override
  protected void second(Backend backend) {
    backend.awaitSemaphore();
    pool.update(
        backend,
        A,
        () -> {
          backend(0).postSemaphore();
          require("M1", pool.update(backend, B) == 1, "the splitter's update of B is missing");
        });
  }

  @Override
  protected void third(Backend backend) {
    pool.touch(backend, B);
  }

  @Override
  protected void check() {
    pool.checkAtRest();
  }

  private final class PausingSweep implements Sweep {
    private final Sweep sweep;

    PausingSweep(Sweep sweep) {
      this.sweep = sweep;
    }

    @Override
    public int pinVictim(Backend backend) {
      int victim = sweep.pinVictim(backend);
      if (pauseAtNextVictim) {
        pauseAtNextVictim = false;
        backend(1).postSemaphore();
        backend.awaitSemaphore();
      }
      return victim;
    }

    @Override
    public void free(Backend backend, int buffer) {
      sweep.free(backend, buffer);
    }

    @Override
    public Progress syncStart(Backend backend) {
      return sweep.syncStart(backend);
    }

    @Override
    public void checkAtRest(long steps) {
      sweep.checkAtRest(steps);
    }
  }
}
