package org.lockbench.spinlock;

import org.lockbench.backend.Backend;

/** The JVM's monitor. */
public final class SynchronizedMutex implements Mutex {
  @Override
  public synchronized int withLock(Backend backend, CriticalSection section) {
    return section.run(backend);
  }
}
