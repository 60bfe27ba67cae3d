package org.lockbench.lwlock;

import static org.lockbench.backend.Backend.NONE;
import static org.lockbench.lwlock.LWLockStruct.HEAD;
import static org.lockbench.lwlock.LWLockStruct.TAIL;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Proc;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedRecord;

/**
 * An LWLock's waiters, linked through their PGPROCs. Accesses are plain: instance methods need the
 * queue's lock, and the static ones run after it is released.
 */
final class WaitQueue extends SharedRecord {
  WaitQueue(Address lock) {
    super(lock);
    setPlain(HEAD, NONE);
    setPlain(TAIL, NONE);
  }

  boolean isEmpty() {
    return getPlain(HEAD) == NONE;
  }

  void append(Backend backend, LockMode mode) {
    Proc proc = backend.proc();
    int tail = getPlain(TAIL);
    proc.startWaiting(mode == LockMode.EXCLUSIVE);
    proc.setNext(NONE);
    proc.setPrevious(tail);
    if (tail == NONE) {
      setPlain(HEAD, backend.slot());
    } else {
      backend.peer(tail).proc().setNext(backend.slot());
    }
    setPlain(TAIL, backend.slot());
  }

  /** Returns false if a releaser has already taken the backend off the queue. */
  boolean remove(Backend backend) {
    for (int slot = getPlain(HEAD); slot != NONE; slot = backend.peer(slot).proc().next()) {
      if (slot == backend.slot()) {
        unlink(backend);
        return true;
      }
    }
    return false;
  }

  /**
   * Takes off an exclusive head alone, or else shared waiters: all of them if {@code
   * skipExclusive}, otherwise those ahead of the first exclusive one.
   *
   * @return the first slot of a chain for {@link #signal}, or {@code NONE}
   */
  int detachWakeable(Backend releaser, boolean skipExclusive) {
    int first = getPlain(HEAD);
    if (first == NONE) {
      return NONE;
    }
    Backend last = releaser.peer(first);
    unlink(last);
    int slot = last.proc().waitsExclusive() ? NONE : getPlain(HEAD);
    while (slot != NONE) {
      Backend waiter = releaser.peer(slot);
      slot = waiter.proc().next();
      if (!waiter.proc().waitsExclusive()) {
        unlink(waiter);
        last.proc().setNext(waiter.slot());
        last = waiter;
      } else if (!skipExclusive) {
        break;
      }
    }
    return first;
  }

  private void unlink(Backend waiter) {
    int next = waiter.proc().next();
    int previous = waiter.proc().previous();
    if (previous == NONE) {
      setPlain(HEAD, next);
    } else {
      waiter.peer(previous).proc().setNext(next);
    }
    if (next == NONE) {
      setPlain(TAIL, previous);
    } else {
      waiter.peer(next).proc().setPrevious(previous);
    }
    waiter.proc().setNext(NONE);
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
