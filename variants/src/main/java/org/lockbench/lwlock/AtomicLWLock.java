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
    this(address, new WaitQueue(address));
  }

  AtomicLWLock(Address address, WaitQueue queue) {
    super(address, queue);
    // Plain: no backend has seen the lock yet.
    setPlain(STATE, RELEASE_OK);
  }

  @Override
  final boolean lock(Backend backend, LockMode mode) {
    return tryLock(backend, mode) || lockContended(backend, mode);
  }

  private boolean lockContended(Backend backend, LockMode mode) {
    boolean atOnce = true;
    int absorbed = 0;
    do {
      queueSelf(backend, mode);
      if (tryLock(backend, mode)) {
        dequeueSelf(backend);
        break;
      }
      absorbed += WaitQueue.sleep(backend);
      atOnce = false;
      getAndOr(STATE, RELEASE_OK);
    } while (!tryLock(backend, mode));
    backend.repostAbsorbed(absorbed);
    return atOnce;
  }

  @Override
  final boolean lockOrWait(Backend backend) {
    if (tryLock(backend, LockMode.EXCLUSIVE)) {
      return true;
    }
    queueSelfUntilFree(backend);
    if (tryLock(backend, LockMode.EXCLUSIVE)) {
      dequeueSelf(backend);
      return true;
    }
    backend.repostAbsorbed(WaitQueue.sleep(backend));
    return false;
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

  private void queueSelfUntilFree(Backend backend) {
    lockQueue(backend);
    getAndOr(STATE, HAS_WAITERS);
    queue.prependUntilFree(backend);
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
    unlockQueueAfterWakeup(backend, woken != NONE, WaitQueue.hasLocker(backend, woken));
    WaitQueue.signal(backend, woken);
  }

  @Override
  public final int waitForVariable(Backend backend, LockVariable variable, int old) {
    int absorbed = 0;
    int seen = valueOrFree(backend, variable);
    while (seen == old) {
      queueSelfUntilFree(backend);
      // The next release must wake this backend, even if a woken locker has yet to try.
      getAndOr(STATE, RELEASE_OK);
      seen = valueOrFree(backend, variable);
      if (seen == old) {
        absorbed += WaitQueue.sleep(backend);
        seen = valueOrFree(backend, variable);
      } else {
        dequeueSelf(backend);
      }
    }
    backend.repostAbsorbed(absorbed);
    return seen;
  }

  /** {@code LWLockConflictsWithVar}. Acquire: pairs with the last holder's subtraction. */
  private int valueOrFree(Backend backend, LockVariable variable) {
    if ((getAcquire(STATE) & ONE_EXCLUSIVE) == 0) {
      return LockVariable.FREE;
    }
    if (variable.isAtomic()) {
      return variable.atomicValue();
    }
    lockQueue(backend);
    int value = variable.guardedValue();
    unlockQueue();
    return value;
  }

  @Override
  public final void updateVariable(Backend backend, LockVariable variable, int value) {
    if (variable.isAtomic()) {
      variable.exchange(value);
      lockQueue(backend);
    } else {
      lockQueue(backend);
      variable.setGuardedValue(value);
    }
    int woken = queue.detachUntilFree(backend);
    unlockQueue();
    WaitQueue.signal(backend, woken);
  }

  /** 70397601: no spinlock covers an acquisition any more, so the next holder could not do it. */
  @Override
  final void clearBeforeRelease(Backend backend, LockVariable variable) {
    if (variable.isAtomic()) {
      variable.exchange(LockVariable.UNKNOWN);
    } else {
      lockQueue(backend);
      variable.setGuardedValue(LockVariable.UNKNOWN);
      unlockQueue();
    }
  }

  void lockQueue(Backend backend) {
    mutex.acquire(backend);
  }

  void unlockQueue() {
    mutex.release();
  }

  void unlockQueueAfterWakeup(Backend backend, boolean wokeAnyone, boolean wokeLocker) {
    if (wokeLocker) {
      getAndAnd(STATE, ~RELEASE_OK);
    } else if (!wokeAnyone) {
      getAndAnd(STATE, ~HAS_WAITERS);
    }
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
