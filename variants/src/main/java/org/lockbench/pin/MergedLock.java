package org.lockbench.pin;

import static org.lockbench.backend.Backend.NONE;
import static org.lockbench.descriptor.BufferState.LOCKED;
import static org.lockbench.pin.ContentBits.HAS_WAITERS;
import static org.lockbench.pin.ContentBits.HOLDS;
import static org.lockbench.pin.ContentBits.WAKE_IN_PROGRESS;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.backend.internal.MarkingProcList;
import org.lockbench.backend.internal.ProcList;
import org.lockbench.descriptor.BufferDescriptor;
import org.lockbench.lwlock.LWLock;
import org.lockbench.lwlock.LockMode;
import org.lockbench.shmem.Address;

/**
 * The content lock of {@code merged-lock}: 9.6's LWLock on the buffer's own state, with the header
 * lock guarding the queue. Attempts and releases ignore that lock, so flags change only atomically.
 */
final class MergedLock implements LWLock {
  /** In the room of the LWLock, and so at byte 48 of a 64-byte descriptor. */
  private static final int WAITERS_WORD = 2;

  private final MarkingProcList waiters;
  private final PinProtocol header;
  private final int id;

  /** Set once, before any backend starts: a layout makes the lock before its descriptor. */
  @SuppressWarnings("NullAway.Init")
  private BufferDescriptor buffer;

  MergedLock(Address room, PinProtocol header) {
    waiters = new MarkingProcList(room.plus(WAITERS_WORD));
    this.header = header;
    id = room.id();
  }

  void attachTo(BufferDescriptor descriptor) {
    buffer = descriptor;
  }

  @Override
  public void acquire(Backend backend, LockMode mode) {
    acquire(backend, ContentMode.of(mode));
  }

  void acquire(Backend backend, ContentMode mode) {
    if (!tryAcquire(backend, mode)) {
      acquireContended(backend, mode);
    }
  }

  private void acquireContended(Backend backend, ContentMode mode) {
    int absorbed = 0;
    do {
      queueSelf(backend, mode);
      if (tryAcquire(backend, mode)) {
        dequeueSelf(backend);
        break;
      }
      absorbed += awaitWakeUp(backend);
    } while (!tryAcquire(backend, mode));
    backend.repostAbsorbed(absorbed);
  }

  @Override
  public boolean tryAcquire(Backend backend, LockMode mode) {
    return tryAcquire(backend, ContentMode.of(mode));
  }

  /** {@code BufferLockAttempt}. It swaps even an unchanged word, as a barrier. */
  boolean tryAcquire(Backend backend, ContentMode mode) {
    backend.heldLocks().requireRoom();
    int state = buffer.state();
    while (true) {
      boolean free = mode.isFreeIn(state);
      int seen = buffer.casState(state, free ? state + mode.hold() : state);
      if (seen == state) {
        if (free) {
          backend.heldLocks().add(heldAs(mode));
        }
        return free;
      }
      backend.count(Event.CAS_RETRIES);
      state = seen;
    }
  }

  private void queueSelf(Backend backend, ContentMode mode) {
    header.lockHeader(backend, buffer);
    mode.startWaiting(backend.proc());
    waiters.pushTail(backend);
    unlockHeader(backend, /* raised= */ 0);
  }

  private void dequeueSelf(Backend backend) {
    header.lockHeader(backend, buffer);
    boolean left = waiters.leave(backend);
    unlockHeader(backend, /* raised= */ 0);
    if (!left) {
      backend.repostAbsorbed(awaitWakeUp(backend));
    }
  }

  /** Returns the number of stray posts that it absorbed. */
  private int awaitWakeUp(Backend backend) {
    int absorbed = ProcList.sleep(backend);
    edit(backend, WAKE_IN_PROGRESS, 0);
    return absorbed;
  }

  @Override
  public void release(Backend backend, LockMode mode) {
    release(backend, ContentMode.of(mode), /* pins= */ 0);
  }

  /** Subtracts the hold and the pins at once, and returns the state that this left. */
  int release(Backend backend, ContentMode mode, int pins) {
    backend.heldLocks().remove(heldAs(mode));
    int leaving = mode.hold() + pins;
    int state = buffer.fetchAddState(-leaving) - leaving;
    if ((state & (HAS_WAITERS | WAKE_IN_PROGRESS)) == HAS_WAITERS
        && ((state & HOLDS) == 0 || mode == ContentMode.SHARE_EXCLUSIVE)) {
      wakeWaiters(backend, state & HOLDS);
    }
    return state;
  }

  /**
   * {@code BufferLockWakeup}: wakes all who could hold the lock together, and beside {@code holds}.
   */
  private void wakeWaiters(Backend backend, int holds) {
    header.lockHeader(backend, buffer);
    int together = holds;
    int first = NONE;
    int last = NONE;
    for (int slot = waiters.head(); slot != NONE && ContentMode.SHARE.isFreeIn(together); ) {
      Backend waiter = backend.peer(slot);
      slot = waiter.proc().next();
      ContentMode wanted = ContentMode.awaitedBy(waiter.proc());
      if (wanted.isFreeIn(together)) {
        together |= wanted.hold();
        last = waiters.detachBehind(last, waiter);
        first = first == NONE ? last : first;
      }
    }
    unlockHeader(backend, first == NONE ? 0 : WAKE_IN_PROGRESS);
    ProcList.signal(backend, first);
  }

  /** One CAS also makes {@code HAS_WAITERS} say whether the queue has any. */
  private void unlockHeader(Backend backend, int raised) {
    edit(backend, LOCKED | HAS_WAITERS, waiters.isEmpty() ? raised : raised | HAS_WAITERS);
  }

  private void edit(Backend backend, int cleared, int raised) {
    int state = buffer.state();
    while (true) {
      int seen = buffer.casState(state, (state & ~cleared) | raised);
      if (seen == state) {
        return;
      }
      backend.count(Event.CAS_RETRIES);
      state = seen;
    }
  }

  /** The room is six words long, so the next word's number is free for the third mode. */
  private int heldAs(ContentMode mode) {
    return mode == ContentMode.EXCLUSIVE ? ~id : mode == ContentMode.SHARE ? id : id + 1;
  }

  @Override
  public void checkAtRest() {
    require("P7", waiters.isEmpty(), "a content lock still has waiters");
    requireEqual("P7", "the content lock's part of a state", buffer.state() & ContentBits.ALL, 0);
  }
}
