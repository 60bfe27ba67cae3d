package org.lockbench.spinlock;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.SharedMemory;

/** The {@code spinlock} subject. It takes a callback because {@code synchronized} needs one. */
public interface Mutex {
  /** Runs {@code section} under the lock, which need not be re-entrant, and returns its result. */
  int withLock(Backend backend, CriticalSection section);

  /** What runs under the lock. It does not throw. */
  interface CriticalSection {
    int run(Backend backend);
  }

  /** Makes an unlocked mutex. */
  interface Factory {
    Mutex create(SharedMemory memory);
  }
}
