package org.lockbench.buffer;

import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;
import org.lockbench.spinlock.TtasSpinLock;

/** {@code BufferStrategyControl}. The strategy's lock guards the plain accesses. */
final class StrategyControl extends SharedRecord {
  private static final Struct STRUCT = new Struct("BufferStrategyControl");
  private static final int SPINLOCK = STRUCT.field("buffer_strategy_lock");
  private static final int HAND = STRUCT.field("nextVictimBuffer");
  private static final int FIRST_FREE = STRUCT.field("firstFreeBuffer");
  private static final int PASSES = STRUCT.field("completePasses");
  private static final int REQUESTS = STRUCT.field("numBufferAllocs");

  final TtasSpinLock spinlock;

  StrategyControl(SharedMemory memory) {
    this(memory.allocate("strategy", STRUCT));
  }

  private StrategyControl(Address address) {
    super(address);
    spinlock = new TtasSpinLock(address.plus(SPINLOCK));
  }

  /** Opaque: exact under the lock, except in {@code lockless}, where any recent value will do. */
  int hand() {
    return getOpaque(HAND);
  }

  void setHand(int buffer) {
    setPlain(HAND, buffer);
  }

  int drawTicket() {
    return getAndAdd(HAND, 1);
  }

  /** Returns the value found, which equals {@code expected} on success. */
  int casHand(int expected, int value) {
    return compareAndExchange(HAND, expected, value);
  }

  /** Opaque: exact under the lock, and without it a hint that is harmless when stale. */
  int firstFree() {
    return getOpaque(FIRST_FREE);
  }

  /** Opaque: for the unlocked {@link #firstFree}. The lock's release publishes it. */
  void setFirstFree(int buffer) {
    setOpaque(FIRST_FREE, buffer);
  }

  int passes() {
    return getPlain(PASSES);
  }

  void countPass() {
    setPlain(PASSES, passes() + 1);
  }

  void countRequest() {
    setPlain(REQUESTS, getPlain(REQUESTS) + 1);
  }

  void countRequestAtomically() {
    getAndAdd(REQUESTS, 1);
  }

  int takeRequests() {
    return getAndSet(REQUESTS, 0);
  }
}
