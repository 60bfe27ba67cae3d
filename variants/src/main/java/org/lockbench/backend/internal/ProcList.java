package org.lockbench.backend.internal;

import static org.lockbench.backend.Backend.NONE;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedRecord;

/**
 * {@code proclist}: waiters, linked through their PGPROCs. Accesses are plain: instance methods
 * need the list's lock, and the static ones run after it is released.
 */
public class ProcList extends SharedRecord {
  private static final int HEAD = 0;
  private static final int TAIL = 1;

  /** An empty list in the two words at {@code address}. */
  @SuppressWarnings("this-escape") // It calls only final accessors.
  public ProcList(Address address) {
    super(address);
    setPlain(HEAD, NONE);
    setPlain(TAIL, NONE);
  }

  public final int head() {
    return getPlain(HEAD);
  }

  public final boolean isEmpty() {
    return head() == NONE;
  }

  public final void pushTail(Backend waiter) {
    link(waiter, getPlain(TAIL), NONE);
  }

  public final void pushHead(Backend waiter) {
    link(waiter, NONE, head());
  }

  public final void unlink(Backend waiter) {
    int next = waiter.proc().next();
    int previous = waiter.proc().previous();
    setAfter(waiter, previous, next);
    setBefore(waiter, next, previous);
    waiter.proc().setNext(NONE);
  }

  /** Moves a waiter to the end of a chain for {@link #signal}, and returns that new end. */
  public final int detachBehind(int last, Backend waiter) {
    detach(waiter);
    if (last != NONE) {
      waiter.peer(last).proc().setNext(waiter.slot());
    }
    return waiter.slot();
  }

  /** Takes off a waiter that the caller will signal. */
  protected void detach(Backend waiter) {
    unlink(waiter);
  }

  private void link(Backend waiter, int previous, int next) {
    waiter.proc().setNext(next);
    waiter.proc().setPrevious(previous);
    setAfter(waiter, previous, waiter.slot());
    setBefore(waiter, next, waiter.slot());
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
  public static void signal(Backend releaser, int first) {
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
  public static int sleep(Backend backend) {
    int absorbed = 0;
    backend.awaitSemaphore();
    while (backend.proc().isWaiting()) {
      absorbed++;
      backend.awaitSemaphore();
    }
    return absorbed;
  }
}
