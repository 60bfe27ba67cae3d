package org.lockbench.checks.internal;

import java.util.function.Consumer;
import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.lwlock.LockMode;

/** A lock that tells a check before each acquire that may queue. */
public record WatchedLock(LWLock lock, Consumer<LockMode> watcher) implements LWLock {
  public static Factory over(Factory locks, Consumer<LockMode> watcher) {
    return address -> new WatchedLock(locks.create(address), watcher);
  }

  @Override
  public void acquire(Backend backend, LockMode mode) {
    watcher.accept(mode);
    lock.acquire(backend, mode);
  }

  @Override
  public boolean tryAcquire(Backend backend, LockMode mode) {
    return lock.tryAcquire(backend, mode);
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
