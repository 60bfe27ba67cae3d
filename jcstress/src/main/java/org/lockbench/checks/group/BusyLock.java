package org.lockbench.checks.group;

import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.lwlock.LockMode;

/**
 * A lock that refuses every conditional acquire, as if one more backend held it at just that
 * moment. So every request goes through the group, and no thread is spent on keeping the lock busy.
 */
public record BusyLock(LWLock lock) implements LWLock {
  public static Factory over(Factory locks) {
    return address -> new BusyLock(locks.create(address));
  }

  @Override
  public void acquire(Backend backend, LockMode mode) {
    lock.acquire(backend, mode);
  }

  @Override
  public boolean tryAcquire(Backend backend, LockMode mode) {
    return false;
  }

  @Override
  public void release(Backend backend, LockMode mode) {
    lock.release(backend, mode);
  }

  @Override
  public void checkAtRest() {
    lock.checkAtRest();
  }
}
