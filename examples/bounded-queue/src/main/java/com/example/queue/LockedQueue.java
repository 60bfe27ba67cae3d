package com.example.queue;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.spinlock.SpinLock;
import org.lockbench.spinlock.TtasSpinLock;

/** A ring behind spinlocks. The two variants differ only in whether the ends share a lock. */
record LockedQueue(Ring ring, SpinLock tailLock, SpinLock headLock) implements BoundedQueue {
  static BoundedQueue oneLock(SharedMemory memory, int capacity) {
    SpinLock lock = new TtasSpinLock(memory);
    return new LockedQueue(new Ring(memory, capacity), lock, lock);
  }

  static BoundedQueue twoLocks(SharedMemory memory, int capacity) {
    return new LockedQueue(
        new Ring(memory, capacity), new TtasSpinLock(memory), new TtasSpinLock(memory));
  }

  @Override
  public boolean offer(Backend backend, int item) {
    tailLock.acquire(backend);
    boolean accepted = ring.put(item);
    tailLock.release();
    return accepted;
  }

  @Override
  public int poll(Backend backend) {
    headLock.acquire(backend);
    int item = ring.take();
    headLock.release();
    return item;
  }
}
