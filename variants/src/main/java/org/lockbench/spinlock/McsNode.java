package org.lockbench.spinlock;

import static org.lockbench.backend.Backend.NONE;

import org.lockbench.backend.Backends;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/** A backend's place in an MCS queue, on a line of its own. */
final class McsNode extends SharedRecord {
  private static final Struct STRUCT = new Struct("McsNode");
  private static final int NEXT = STRUCT.field("next");
  private static final int STATE = STRUCT.field("locked");

  private static final int GRANTED = 0;
  private static final int WAITING = 1;
  private static final int PARKED = 2;

  private McsNode(Address address) {
    super(address);
  }

  static McsNode[] forEachBackend(SharedMemory memory) {
    return memory
        .allocatePadded("MCS node", STRUCT, Backends.countIn(memory))
        .map(McsNode::new)
        .toArray(McsNode[]::new);
  }

  /** Plain: the swap into the tail publishes one field, and {@link #link} the other. */
  void reset() {
    setPlain(NEXT, NONE);
    setPlain(STATE, WAITING);
  }

  /** Release: pairs with {@link #next}, or the grant could come before the successor's reset. */
  void link(int successor) {
    setRelease(NEXT, successor);
  }

  /** Acquire: pairs with {@link #link}. */
  int next() {
    return getAcquire(NEXT);
  }

  /** Release: pairs with {@link #isGranted} (S2). */
  void grant() {
    setRelease(STATE, GRANTED);
  }

  /** Acquire: pairs with either grant. */
  boolean isGranted() {
    return getAcquire(STATE) == GRANTED;
  }

  /** Fails if the lock has been granted. */
  boolean tryPark() {
    return compareAndExchange(STATE, WAITING, PARKED) == WAITING;
  }

  /** Returns whether the owner had parked. One swap, or it could park in between. */
  boolean grantToSleeper() {
    return getAndSet(STATE, GRANTED) == PARKED;
  }
}
