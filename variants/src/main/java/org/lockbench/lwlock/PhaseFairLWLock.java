package org.lockbench.lwlock;

import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedRecord;

/**
 * Brandenburg and Anderson's phase-fair ticket lock. Writers go in the order of their tickets, and
 * between two writers all waiting readers go, so a reader waits for one writer at most.
 *
 * <p>Writers also synchronise through their updates of {@code READERS_IN}, so no check needs the
 * release of {@code WRITERS_OUT}. It and its acquires stay, so that the writers' ticket lock is
 * right by itself.
 */
final class PhaseFairLWLock extends SharedRecord implements LWLock {
  // The first four words of the LWLock's space.
  private static final int READERS_IN = 0;
  private static final int READERS_OUT = 1;
  private static final int WRITERS_IN = 2;
  private static final int WRITERS_OUT = 3;

  // The low bits of READERS_IN. The phase lets a slow reader tell one writer from the next.
  private static final int PHASE = 1;
  private static final int WRITER_PRESENT = 2;
  private static final int WRITER_BITS = WRITER_PRESENT | PHASE;
  private static final int READER = 0x100;

  PhaseFairLWLock(Address address) {
    super(address);
  }

  @Override
  public void acquire(Backend backend, LockMode mode) {
    if (mode == LockMode.SHARED) {
      int writer = getAndAdd(READERS_IN, READER) & WRITER_BITS;
      // Acquire: pairs with that writer's clearing of its bits (L1).
      while (writer != 0 && (getAcquire(READERS_IN) & WRITER_BITS) == writer) {
        backend.spin();
      }
    } else {
      int ticket = getAndAdd(WRITERS_IN, 1);
      await(backend, WRITERS_OUT, ticket);
      await(backend, READERS_OUT, getAndAdd(READERS_IN, bitsOf(ticket)));
    }
  }

  /** Acquire: pairs with the release of whoever left last (L1). */
  private void await(Backend backend, int counter, int value) {
    while (getAcquire(counter) != value) {
      backend.spin();
    }
  }

  private static int bitsOf(int ticket) {
    return WRITER_PRESENT | (ticket & PHASE);
  }

  @Override
  public void release(Backend backend, LockMode mode) {
    if (mode == LockMode.SHARED) {
      getAndAdd(READERS_OUT, READER);
    } else {
      getAndAnd(READERS_IN, ~WRITER_BITS);
      // Opaque: only the holder writes it. Release: pairs with the next writer's wait.
      setRelease(WRITERS_OUT, getOpaque(WRITERS_OUT) + 1);
    }
  }

  @Override
  public boolean tryAcquire(Backend backend, LockMode mode) {
    return mode == LockMode.SHARED ? tryShared() : tryExclusive();
  }

  private boolean tryShared() {
    int expected = 0;
    while ((expected & WRITER_BITS) == 0) {
      int found = compareAndExchange(READERS_IN, expected, expected + READER);
      if (found == expected) {
        return true;
      }
      expected = found;
    }
    return false;
  }

  /**
   * Draws two tickets, so that giving up does not change the phase. Otherwise the next writer would
   * look like the last one to a reader that has not yet seen that one leave.
   */
  private boolean tryExclusive() {
    // Acquire, twice: as in await.
    int ticket = getAcquire(WRITERS_OUT);
    if (compareAndExchange(WRITERS_IN, ticket, ticket + 2) != ticket) {
      return false;
    }
    int readers = getAcquire(READERS_OUT);
    boolean taken =
        compareAndExchange(READERS_IN, readers, readers | bitsOf(ticket + 1)) == readers;
    // Release: as when a writer leaves.
    setRelease(WRITERS_OUT, taken ? ticket + 1 : ticket + 2);
    return taken;
  }

  /** Plain: nobody else runs. */
  @Override
  public void checkAtRest() {
    requireEqual("L3", "the readers that left", getPlain(READERS_OUT), getPlain(READERS_IN));
    requireEqual("L3", "the writers that left", getPlain(WRITERS_OUT), getPlain(WRITERS_IN));
  }
}
