package org.lockbench.spinlock;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.shmem.SharedMemory;

/** Anderson's lock: a waiter that loses a swap pauses for a random, growing time. */
final class BackoffSpinLock implements Mutex {
  private static final int FIRST_LIMIT = 4;
  private static final int MAX_LIMIT = 256;

  private final TtasSpinLock cell;

  BackoffSpinLock(SharedMemory memory) {
    cell = new TtasSpinLock(memory);
  }

  @Override
  public int withLock(Backend backend, CriticalSection section) {
    for (int limit = FIRST_LIMIT; !swapOnceFree(backend); limit = Math.min(2 * limit, MAX_LIMIT)) {
      backend.count(Event.CAS_RETRIES);
      backend.spin(backend.nextInt(limit));
    }
    int result = section.run(backend);
    cell.release();
    return result;
  }

  private boolean swapOnceFree(Backend backend) {
    while (!cell.isFree()) {
      backend.spin();
    }
    return cell.tas();
  }
}
