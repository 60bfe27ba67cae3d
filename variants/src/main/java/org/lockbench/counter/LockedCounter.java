package org.lockbench.counter;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.spinlock.Mutex;

/** Increments and sums both take one mutex, which lies on another line than the count. */
final class LockedCounter implements Counter {
  private final Mutex mutex;
  private final Mutex.CriticalSection increment;
  private final Mutex.CriticalSection read;

  LockedCounter(SharedMemory memory, Mutex mutex) {
    this.mutex = mutex;
    Cell cell = Cell.allocate(memory);
    increment =
        backend -> {
          cell.incrementAlone();
          return 0;
        };
    read = backend -> cell.count();
  }

  @Override
  public void increment(Backend backend) {
    mutex.withLock(backend, increment);
  }

  @Override
  public int sum(Backend backend) {
    return mutex.withLock(backend, read);
  }
}
