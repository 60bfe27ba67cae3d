package org.lockbench.lwlock;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.Address;

/** 16 (a4adc31f): {@code lwWaiting} tells whether a backend is queued (L6), so nobody searches. */
final class ConstantDequeueLWLock extends QueueBitLWLock {
  ConstantDequeueLWLock(Address address) {
    super(address, new Queue(address));
  }

  private static final class Queue extends WaitQueue {
    Queue(Address lock) {
      super(lock);
    }

    @Override
    boolean contains(Backend backend) {
      return backend.proc().isQueued();
    }

    @Override
    protected void detach(Backend waiter) {
      super.detach(waiter);
      waiter.proc().markPendingWakeup();
    }
  }
}
