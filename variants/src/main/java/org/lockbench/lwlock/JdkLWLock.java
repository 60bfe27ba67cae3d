package org.lockbench.lwlock;

import static org.lockbench.shmem.InvariantViolation.require;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import org.lockbench.backend.Backend;

/** One of the JDK's reader-writer locks, which lives on the heap wherever the JVM puts it. */
public final class JdkLWLock implements LWLock {
  private final Lock shared;
  private final Lock exclusive;

  public JdkLWLock(ReadWriteLock lock) {
    shared = lock.readLock();
    exclusive = lock.writeLock();
  }

  @Override
  public void acquire(Backend backend, LockMode mode) {
    if (mode == LockMode.EXCLUSIVE) {
      exclusive.lock();
    } else {
      shared.lock();
    }
  }

  @Override
  public boolean tryAcquire(Backend backend, LockMode mode) {
    return mode == LockMode.EXCLUSIVE ? exclusive.tryLock() : shared.tryLock();
  }

  @Override
  public void release(Backend backend, LockMode mode) {
    if (mode == LockMode.EXCLUSIVE) {
      exclusive.unlock();
    } else {
      shared.unlock();
    }
  }

  @Override
  public void checkAtRest() {
    require("L3", exclusive.tryLock(), "a JDK lock is still held");
    exclusive.unlock();
  }
}
