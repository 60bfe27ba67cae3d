package org.lockbench.checks.lwlock;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;

import org.lockbench.backend.Backend;
import org.lockbench.checks.Model;

/**
 * A reader waits for a writer that leaves, tries to come back, and then insists. Another only
 * tries.
 */
final class PhaseModel extends Model {
  private final Guarded guarded = new Guarded(memory);
  private int writes = 2;

  PhaseModel() {
    guarded.lock.acquire(backend(0), EXCLUSIVE);
  }

  @Override
  protected void first(Backend backend) {
    guarded.writeLocked();
    guarded.lock.release(backend, EXCLUSIVE);
    tryWrite(backend);
    guarded.write(backend);
  }

  @Override
  protected void second(Backend backend) {
    guarded.read(backend);
  }

  @Override
  protected void third(Backend backend) {
    tryWrite(backend);
  }

  private void tryWrite(Backend backend) {
    if (guarded.lock.tryAcquire(backend, EXCLUSIVE)) {
      guarded.writeLocked();
      writes++;
      guarded.lock.release(backend, EXCLUSIVE);
    }
  }

  @Override
  protected void check() {
    guarded.checkAtRest(writes);
  }
}
