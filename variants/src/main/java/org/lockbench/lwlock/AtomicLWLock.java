package org.lockbench.lwlock;

import static org.lockbench.backend.Backend.NONE;
import static org.lockbench.lwlock.LWLockStruct.STATE;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.shmem.Address;

/**
 * 9.5 (ab5194e6): holds live in one atomic word, and only the wait queue needs the spinlock.
 *
 * <p>A waiter's flag, its second attempt and the holder's release all modify that word. So either
 * the waiter finds the lock free, or the releaser finds the flag (L2).
 */
public sealed class AtomicLWLock extends PostgresLWLock permits QueueBitLWLock {
  static final int HAS_WAITERS = 1 << 30;
  static final int RELEASE_OK = 1 << 29;
  private static final int ONE_EXCLUSIVE = 1 << 24;
  private static final int ONE_SHARED = 1;
  private static final int HOLDS = ONE_EXCLUSIVE | (ONE_EXCLUSIVE - 1);

  public AtomicLWLock(Address address) {
    super(address);
    // Plain: no backend has seen the lock yet.
    setPlain(STATE, RELEASE_OK);
  }

  @Override
  final void lock(Backend backend, LockMode mode) {
    if (!tryLock(backend, mode)) {
      lockContended(backend, mode);
    }
  }

  private void lockContended(Backend backend, LockMode mode) {
    int absorbed = 0;
    do {
      queueSelf(backend, mode);
      if (tryLock(backend, mode)) {
        dequeueSelf(backend);
        break;
      }
      absorbed += WaitQueue.sleep(backend);
      getAndOr(STATE, RELEASE_OK);
    } while (!tryLock(backend, mode));
    backend.repostAbsorbed(absorbed);
  }

  /** {@code LWLockAttemptLock}. It swaps even an unchanged word, as a barrier. */
  @Override
  final boolean tryLock(Backend backend, LockMode mode) {
    int conflicts = mode == LockMode.EXCLUSIVE ? HOLDS : ONE_EXCLUSIVE;
    // Opaque: a guess, which the CAS confirms.
    int state = getOpaque(STATE);
    while (true) {
      boolean free = (state & conflicts) == 0;
      int seen = compareAndExchange(STATE, state, free ? state + oneHold(mode) : state);
      if (seen == state) {
        return free;
      }
      backend.count(Event.CAS_RETRIES);
      state = seen;
    }
  }

  private void queueSelf(Backend backend, LockMode mode) {
    lockQueue(backend);
    getAndOr(STATE, HAS_WAITERS);
    queue.append(backend, mode);
    unlockQueue();
  }

  private void dequeueSelf(Backend backend) {
    lockQueue(backend);
    boolean wasQueued = queue.remove(backend);
    // Opaque: the flag changes only under the queue's lock.
    if (queue.isEmpty() && (getOpaque(STATE) & HAS_WAITERS) != 0) {
      getAndAnd(STATE, ~HAS_WAITERS);
    }
    unlockQueue();
    if (wasQueued) {
      backend.proc().stopWaiting();
    } else {
      // A releaser chose this backend: undo what it cleared, and consume its post.
      getAndOr(STATE, RELEASE_OK);
      backend.repostAbsorbed(WaitQueue.sleep(backend));
    }
  }

  @Override
  final void unlock(Backend backend, LockMode mode) {
    int state = getAndAdd(STATE, -oneHold(mode)) - oneHold(mode);
    if ((state & (HOLDS | HAS_WAITERS | RELEASE_OK)) == (HAS_WAITERS | RELEASE_OK)) {
      wakeWaiters(backend);
    }
  }

  private void wakeWaiters(Backend backend) {
    lockQueue(backend);
    int woken = queue.detachWakeable(backend, /* skipExclusive= */ true);
    unlockQueueAfterWakeup(backend, woken != NONE);
    WaitQueue.signal(backend, woken);
  }

  void lockQueue(Backend backend) {
    mutex.acquire(backend);
  }

  void unlockQueue() {
    mutex.release();
  }

  void unlockQueueAfterWakeup(Backend backend, boolean wokeAnyone) {
    getAndAnd(STATE, wokeAnyone ? ~RELEASE_OK : ~HAS_WAITERS);
    unlockQueue();
  }

  /** For a caller that knows that no writer is in, because it or its bias holds the lock. */
  final void addSharedHold() {
    getAndAdd(STATE, ONE_SHARED);
  }

  /** Opaque: only a hint, since it is the CAS that acquires. */
  final boolean looksFree(LockMode mode) {
    return (getOpaque(STATE) & (mode == LockMode.EXCLUSIVE ? HOLDS : ONE_EXCLUSIVE)) == 0;
  }

  private static int oneHold(LockMode mode) {
    return mode == LockMode.EXCLUSIVE ? ONE_EXCLUSIVE : ONE_SHARED;
  }

  @Override
  final void checkStateAtRest() {
    checkSharedHoldsAtRest(0);
  }

  /** A drained queue may leave {@code HAS_WAITERS} set, which only costs a release a look. */
  final void checkSharedHoldsAtRest(int holds) {
    requireEqual("L3", "an LWLock's state", getVolatile(STATE) & ~HAS_WAITERS, RELEASE_OK + holds);
  }
}
