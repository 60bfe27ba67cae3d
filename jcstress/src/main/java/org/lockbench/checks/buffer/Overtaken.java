package org.lockbench.checks.buffer;

import static org.lockbench.buffer.SweepSubject.SWEEP;
import static org.lockbench.checks.buffer.TinyPool.A;
import static org.lockbench.checks.buffer.TinyPool.B;
import static org.lockbench.checks.buffer.TinyPool.C;
import static org.lockbench.checks.buffer.TinyPool.D;

import org.lockbench.backend.Backend;
import org.lockbench.buffer.Generation;
import org.lockbench.buffer.Sweep;
import org.lockbench.checks.Model;
import org.lockbench.checks.UnderTest;

/**
 * A backend has missed a page and chosen its victim, when another maps that page and leaves. The
 * search starts there, with two more backends about to evict whatever is not pinned (M1).
 */
final class Overtaken extends Model {
  private static final int RIVAL = 3;

  private final TinyPool pool;
  private boolean staging;

  Overtaken() {
    super(RIVAL + 1);
    Sweep.Factory sweeps = UnderTest.factory(SWEEP);
    Sweep.Factory staged =
        (shared, headers, lwlocks) -> new Staged(sweeps.create(shared, headers, lwlocks), this);
    pool = new TinyPool(memory, backends, 2, staged, Generation.UP_TO_9_5);
  }

  @Override
  protected void first(Backend backend) {
    staging = true;
    pool.touch(backend, C);
  }

  private void afterVictim() {
    if (staging) {
      staging = false;
      pool.touch(backend(RIVAL), C);
      backend(1).postSemaphore();
      backend(2).postSemaphore();
    }
  }

  @Override
  protected void second(Backend backend) {
    evict(backend, D, A);
  }

  @Override
  protected void third(Backend backend) {
    evict(backend, B, D);
  }

  /** The spin lets the first backend go on, until the schedule stops it. */
  private void evict(Backend backend, int page, int next) {
    backend.awaitSemaphore();
    backend.spin();
    pool.touch(backend, page);
    pool.touch(backend, next);
  }

  @Override
  protected void check() {
    pool.checkAtRest();
  }

  private record Staged(Sweep sweep, Overtaken model) implements Sweep {
    @Override
    public int pinVictim(Backend backend) {
      int victim = sweep.pinVictim(backend);
      model.afterVictim();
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
