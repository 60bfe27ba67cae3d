package org.lockbench.lwlock;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * A word in which an LWLock's exclusive holder shows its progress (L5). It belongs to one lock, and
 * only that lock's methods touch it.
 */
public final class LockVariable extends SharedRecord {
  /** The value with which every hold begins. */
  public static final int UNKNOWN = 0;

  /** What a wait returns for a lock without an exclusive holder. It is never a value. */
  public static final int FREE = Integer.MIN_VALUE;

  public static final Struct STRUCT = new Struct("LWLock variable");
  private static final int VALUE = STRUCT.field("value");
  private static final int HELD = STRUCT.field("held (polled locks)");

  private final boolean atomic;

  private LockVariable(Address address, boolean atomic) {
    super(address);
    this.atomic = atomic;
  }

  /** Up to 16, the lock of the wait queue guards the value. */
  public static LockVariable guarded(Address address) {
    return new LockVariable(address, /* atomic= */ false);
  }

  /** 17 (71e4cc6b) reads and writes it without that lock. 9.4's LWLock guards it all the same. */
  public static LockVariable atomic(Address address) {
    return new LockVariable(address, /* atomic= */ true);
  }

  boolean isAtomic() {
    return atomic;
  }

  /** Plain: needs the queue's lock. */
  int guardedValue() {
    return getPlain(VALUE);
  }

  /** Plain: needs the queue's lock. */
  void setGuardedValue(int value) {
    setPlain(VALUE, value);
  }

  /** Acquire: pairs with {@link #exchange}, so that the progress shown is visible too. */
  int atomicValue() {
    return getAcquire(VALUE);
  }

  void exchange(int value) {
    getAndSet(VALUE, value);
  }

  /** Opaque: a waiter that must see this hold has synchronised with the holder since. */
  void beginPolledHold() {
    setOpaque(HELD, 1);
  }

  /**
   * Opaque, since no progress comes with the value. The release pairs with {@link #polledValue}.
   */
  void endPolledHold() {
    setOpaque(VALUE, UNKNOWN);
    setRelease(HELD, 0);
  }

  /** The wait of a lock that has none of its own. */
  int poll(Backend backend, int old) {
    int seen = polledValue();
    if (seen == old) {
      do {
        backend.spinDelay().perform();
        seen = polledValue();
      } while (seen == old);
      backend.spinDelay().finish();
    }
    return seen;
  }

  /** Acquire: pairs with {@link #endPolledHold}. */
  private int polledValue() {
    return getAcquire(HELD) == 0 ? FREE : atomicValue();
  }
}
