package org.lockbench.lwlock;

import static org.lockbench.lwlock.LWLockStruct.STATE;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.shmem.Address;

/** 9.6 (008608b9): the wait queue's spinlock becomes a bit of the state word. */
public sealed class QueueBitLWLock extends AtomicLWLock permits ConstantDequeueLWLock {
  private static final int QUEUE_LOCKED = 1 << 28;

  public QueueBitLWLock(Address address) {
    super(address);
  }

  QueueBitLWLock(Address address, WaitQueue queue) {
    super(address, queue);
  }

  @Override
  void lockQueue(Backend backend) {
    while ((getAndOr(STATE, QUEUE_LOCKED) & QUEUE_LOCKED) != 0) {
      // Opaque: only a hint, since it is the fetch-or that acquires.
      do {
        backend.spinDelay().perform();
      } while ((getOpaque(STATE) & QUEUE_LOCKED) != 0);
      backend.spinDelay().finish();
    }
  }

  /** Not a store: attempts and releases keep changing the word while the queue is locked. */
  @Override
  void unlockQueue() {
    getAndAnd(STATE, ~QUEUE_LOCKED);
  }

  @Override
  void unlockQueueAfterWakeup(Backend backend, boolean wokeAnyone, boolean wokeLocker) {
    int cleared = wokeAnyone ? QUEUE_LOCKED : QUEUE_LOCKED | HAS_WAITERS;
    // Opaque: a guess, which the CAS confirms.
    int state = getOpaque(STATE);
    while (true) {
      int flagged = wokeLocker ? state & ~RELEASE_OK : state | RELEASE_OK;
      int seen = compareAndExchange(STATE, state, flagged & ~cleared);
      if (seen == state) {
        return;
      }
      backend.count(Event.CAS_RETRIES);
      state = seen;
    }
  }
}
