package org.lockbench.lwlock;

import static org.lockbench.backend.Backend.NONE;
import static org.lockbench.lwlock.LWLockStruct.HEAD;
import static org.lockbench.lwlock.LWLockStruct.TAIL;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedRecord;

/**
 * An LWLock's waiters, linked through their PGPROCs. Accesses are plain: instance methods need the
 * queue's lock, and the static ones run after it is released.
 */
class WaitQueue extends SharedRecord {
  WaitQueue(Address lock) {
    super(lock);
    setPlain(HEAD, NONE);
    setPlain(TAIL, NONE);
  }

  boolean isEmpty() {
    return getPlain(HEAD) == NONE;
  }

  void append(Backend backend, LockMode mode) {
    backend.proc().startWaiting(mode == LockMode.EXCLUSIVE);
    link(backend, getPlain(TAIL), NONE);
  }

  void appendUntilFree(Backend backend) {
    backend.proc().startWaitingUntilFree();
    link(backend, getPlain(TAIL), NONE);
  }

  /** At the head, where {@link #detachUntilFree} looks. */
  void prependUntilFree(Backend backend) {
    backend.proc().startWaitingUntilFree();
    link(backend, NONE, getPlain(HEAD));
  }

  /** Returns false if a releaser has already taken the backend off the queue. */
  boolean remove(Backend backend) {
    boolean queued = contains(backend);
    if (queued) {
      unlink(backend);
    }
    return queued;
  }

  boolean contains(Backend backend) {
    for (int slot = getPlain(HEAD); slot != NONE; slot = backend.peer(slot).proc().next()) {
      backend.count(Event.QUEUE_STEPS);
      if (slot == backend.slot()) {
        return true;
      }
    }
    return false;
  }

  /**
   * Takes off the leading until-free waiters, and behind them one exclusive waiter or else shared
   * ones: all of them if {@code skipExclusive}, otherwise those ahead of the first exclusive one.
   *
   * @return the first slot of a chain for {@link #signal}, or {@code NONE}
   */
  int detachWakeable(Backend releaser, boolean skipExclusive) {
    int first = getPlain(HEAD);
    int last = NONE;
    boolean wokeReader = false;
    for (int slot = first; slot != NONE; ) {
      Backend waiter = releaser.peer(slot);
      slot = waiter.proc().next();
      if (!waiter.proc().waitsExclusive()) {
        wokeReader |= !waiter.proc().waitsUntilFree();
        last = detachBehind(last, waiter);
      } else if (!wokeReader) {
        detachBehind(last, waiter);
        break;
      } else if (!skipExclusive) {
        break;
      }
    }
    return first;
  }

  /** Takes off only the leading until-free waiters, as a chain for {@link #signal}. */
  int detachUntilFree(Backend holder) {
    int first = getPlain(HEAD);
    int last = NONE;
    while (!isEmpty() && holder.peer(getPlain(HEAD)).proc().waitsUntilFree()) {
      last = detachBehind(last, holder.peer(getPlain(HEAD)));
    }
    return last == NONE ? NONE : first;
  }

  /** Whether a detached chain has a waiter that will try again, and so restore releaseOK. */
  static boolean hasLocker(Backend releaser, int first) {
    for (int slot = first; slot != NONE; slot = releaser.peer(slot).proc().next()) {
      if (!releaser.peer(slot).proc().waitsUntilFree()) {
        return true;
      }
    }
    return false;
  }

  /** Moves a waiter to the end of a chain, and returns that new end. */
  private int detachBehind(int last, Backend waiter) {
    detach(waiter);
    if (last != NONE) {
      waiter.peer(last).proc().setNext(waiter.slot());
    }
    return waiter.slot();
  }

  /** Takes off a waiter that the caller will signal. */
  void detach(Backend waiter) {
    unlink(waiter);
  }

  private void link(Backend waiter, int previous, int next) {
    waiter.proc().setNext(next);
    waiter.proc().setPrevious(previous);
    setAfter(waiter, previous, waiter.slot());
    setBefore(waiter, next, waiter.slot());
  }

  private void unlink(Backend waiter) {
    int next = waiter.proc().next();
    int previous = waiter.proc().previous();
    setAfter(waiter, previous, next);
    setBefore(waiter, next, previous);
    waiter.proc().setNext(NONE);
  }

  private void setAfter(Backend any, int previous, int slot) {
    if (previous == NONE) {
      setPlain(HEAD, slot);
    } else {
      any.peer(previous).proc().setNext(slot);
    }
  }

  private void setBefore(Backend any, int next, int slot) {
    if (next == NONE) {
      setPlain(TAIL, slot);
    } else {
      any.peer(next).proc().setPrevious(slot);
    }
  }

  /** Wakes a detached chain. A waiter may queue again the moment its flag is clear. */
  static void signal(Backend releaser, int first) {
    int slot = first;
    while (slot != NONE) {
      Backend waiter = releaser.peer(slot);
      slot = waiter.proc().next();
      waiter.proc().setNext(NONE);
      waiter.proc().stopWaiting();
      waiter.postSemaphore();
    }
  }

  /**
   * Sleeps until signalled. It always takes one permit, because the signal always posts one.
   *
   * @return how many permits it absorbed that were meant for another user of the semaphore
   */
  static int sleep(Backend backend) {
    int absorbed = 0;
    backend.awaitSemaphore();
    while (backend.proc().isWaiting()) {
      absorbed++;
      backend.awaitSemaphore();
    }
    return absorbed;
  }
}
