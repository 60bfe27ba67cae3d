package org.lockbench.spinlock;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/** Mellor-Crummey and Scott's ticket lock. A waiter pauses once for each backend ahead of it. */
final class TicketLock extends SharedRecord implements Mutex {
  private static final Struct STRUCT = new Struct("TicketLock");
  private static final int NEXT = STRUCT.field("next");
  private static final int SERVING = STRUCT.field("serving");

  /** So that every run and every check crosses the overflow. */
  private static final int FIRST_TICKET = Integer.MAX_VALUE - 1;

  TicketLock(SharedMemory memory) {
    super(memory.allocate("spinlock", STRUCT));
    setPlain(NEXT, FIRST_TICKET);
    setPlain(SERVING, FIRST_TICKET);
  }

  @Override
  public int withLock(Backend backend, CriticalSection section) {
    int ticket = getAndAdd(NEXT, 1);
    for (int ahead = ticket - serving(); ahead != 0; ahead = ticket - serving()) {
      backend.spin(ahead);
    }
    int result = section.run(backend);
    // Release: pairs with the next holder's serving() (S2).
    setRelease(SERVING, ticket + 1);
    return result;
  }

  /** Acquire: pairs with the last holder's release. */
  private int serving() {
    return getAcquire(SERVING);
  }
}
