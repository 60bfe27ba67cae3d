package org.lockbench.counter;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.spinlock.Mutex;
import org.lockbench.spinlock.SpinLock;
import org.lockbench.spinlock.TtasSpinLock;

/** Test-and-test-and-set without PostgreSQL's sleeps, which thin out a crowd of waiters. */
final class TirelessSpinLock implements Mutex {
  private final SpinLock lock;

  TirelessSpinLock(SharedMemory memory) {
    lock = new TtasSpinLock(memory);
  }

  @Override
  public int withLock(Backend backend, CriticalSection section) {
    for (boolean held = lock.tas(); !held; held = lock.tasSpin()) {
      backend.spin();
    }
    int result = section.run(backend);
    lock.release();
    return result;
  }
}
