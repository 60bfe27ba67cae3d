package org.lockbench.spinlock;

import java.util.concurrent.locks.ReentrantLock;
import org.lockbench.backend.Backend;

/** A {@link ReentrantLock}. */
public final class JdkLockMutex implements Mutex {
  private final ReentrantLock lock;

  /** An unfair lock, which is the JDK's default. */
  public JdkLockMutex() {
    this(/* fair= */ false);
  }

  JdkLockMutex(boolean fair) {
    lock = new ReentrantLock(fair);
  }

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
