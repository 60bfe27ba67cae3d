package org.lockbench.lwlock;

import static org.lockbench.backend.Backend.NONE;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.backend.internal.ProcList;
import org.lockbench.shmem.Address;

/** An LWLock's waiters, and the rules by which a release chooses among them. */
class WaitQueue extends ProcList {
  WaitQueue(Address lock) {
    super(lock.plus(LWLockStruct.HEAD));
  }

  void append(Backend backend, LockMode mode) {
    backend.proc().startWaiting(mode == LockMode.EXCLUSIVE);
    pushTail(backend);
  }

  void appendUntilFree(Backend backend) {
    backend.proc().startWaitingUntilFree();
    pushTail(backend);
  }

  /** At the head, where {@link #detachUntilFree} looks. */
  void prependUntilFree(Backend backend) {
    backend.proc().startWaitingUntilFree();
    pushHead(backend);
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
    for (int slot = head(); slot != NONE; slot = backend.peer(slot).proc().next()) {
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
    int first = head();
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
    int first = head();
    int last = NONE;
    while (!isEmpty() && holder.peer(head()).proc().waitsUntilFree()) {
      last = detachBehind(last, holder.peer(head()));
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
}
