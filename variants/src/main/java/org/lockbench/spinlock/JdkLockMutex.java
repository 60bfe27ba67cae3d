package org.lockbench.spinlock;

import java.util.concurrent.locks.ReentrantLock;
import org.lockbench.backend.Backend;

/** {@link ReentrantLock}, in its default, unfair mode. */
public final class JdkLockMutex implements Mutex {
  private final ReentrantLock lock = new ReentrantLock();

  @Override
  public int withLock(Backend backend, CriticalSection section) {
    lock.lock();
    try {
      return section.run(backend);
    } finally {
      lock.unlock();
    }
  }
}
