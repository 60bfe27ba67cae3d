package org.lockbench.backend;

import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * The fields of PGPROC with which a backend queues for an LWLock. The links and the mode are plain:
 * the queue's lock guards them, and then the releaser that took the backend off the queue owns them
 * until it clears {@code lwWaiting}.
 */
public final class Proc extends SharedRecord {
  public static final int NO_MARK = 0;

  static final Struct STRUCT = new Struct("PGPROC");
  private static final int WAITING = STRUCT.field("lwWaiting");
  private static final int WAIT_MODE = STRUCT.field("lwWaitMode");
  private static final int NEXT = STRUCT.field("lwWaitLink.next");
  private static final int PREVIOUS = STRUCT.field("lwWaitLink.prev");
  private static final int READ_MARK = STRUCT.field("readMark (reader-biased)");

  // The values of lwWaiting.
  private static final int NOT_WAITING = 0;
  private static final int QUEUED = 1;
  private static final int PENDING_WAKEUP = 2;

  // The values of lwWaitMode.
  private static final int SHARED = 0;
  private static final int EXCLUSIVE = 1;
  private static final int UNTIL_FREE = 2;
  private static final int SHARE_EXCLUSIVE = 3;

  Proc(Address address) {
    super(address);
    setNext(Backend.NONE);
    setPrevious(Backend.NONE);
  }

  /** Acquire: pairs with {@link #stopWaiting}. */
  public boolean isWaiting() {
    return getAcquire(WAITING) != NOT_WAITING;
  }

  /** Plain: the queue's lock publishes both fields. */
  public void startWaiting(boolean exclusive) {
    setPlain(WAITING, QUEUED);
    setPlain(WAIT_MODE, exclusive ? EXCLUSIVE : SHARED);
  }

  /** For a waiter that will not take the lock. Plain: the queue's lock publishes both fields. */
  public void startWaitingUntilFree() {
    setPlain(WAITING, QUEUED);
    setPlain(WAIT_MODE, UNTIL_FREE);
  }

  /** For a content lock's third mode. Plain: the queue's lock publishes both fields. */
  public void startWaitingShareExclusive() {
    setPlain(WAITING, QUEUED);
    setPlain(WAIT_MODE, SHARE_EXCLUSIVE);
  }

  /** Opaque: the queue's lock orders it, but a sleeper with a stray post reads it meanwhile. */
  public void markPendingWakeup() {
    setOpaque(WAITING, PENDING_WAKEUP);
  }

  /** Waiting, and not marked. Opaque: needs the queue's lock, but a waker may clear the mark. */
  public boolean isQueued() {
    return getOpaque(WAITING) == QUEUED;
  }

  /** Release: pairs with {@link #isWaiting}, or a late unlink would cut the waiter's next queue. */
  public void stopWaiting() {
    setRelease(WAITING, NOT_WAITING);
  }

  public boolean waitsExclusive() {
    return getPlain(WAIT_MODE) == EXCLUSIVE;
  }

  public boolean waitsShareExclusive() {
    return getPlain(WAIT_MODE) == SHARE_EXCLUSIVE;
  }

  public boolean waitsUntilFree() {
    return getPlain(WAIT_MODE) == UNTIL_FREE;
  }

  public int next() {
    return getPlain(NEXT);
  }

  public void setNext(int slot) {
    setPlain(NEXT, slot);
  }

  public int previous() {
    return getPlain(PREVIOUS);
  }

  public void setPrevious(int slot) {
    setPlain(PREVIOUS, slot);
  }

  /** Which biased lock this backend reads under. */
  public int readMark() {
    return getVolatile(READ_MARK);
  }

  /** Opaque, for the owner: others may change a mark's form, but never set or clear one. */
  public int ownReadMark() {
    return getOpaque(READ_MARK);
  }

  public int swapReadMark(int mark) {
    return getAndSet(READ_MARK, mark);
  }

  public boolean casReadMark(int expected, int mark) {
    return compareAndExchange(READ_MARK, expected, mark) == expected;
  }
}
