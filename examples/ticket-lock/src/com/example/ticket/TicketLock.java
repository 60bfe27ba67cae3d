package com.example.ticket;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;
import org.lockbench.spinlock.Mutex;

/** A spinlock that serves its waiters in the order in which they came. */
final class TicketLock extends SharedRecord implements Mutex {
  private static final Struct STRUCT = new Struct("TicketLock");
  private static final int NEXT = STRUCT.field("next");
  private static final int SERVING = STRUCT.field("serving");

  TicketLock(SharedMemory memory) {
    super(memory.allocate("spinlock", STRUCT));
  }

  @Override
  public int withLock(Backend backend, CriticalSection section) {
    int ticket = getAndAdd(NEXT, 1);
    // Acquire: pairs with the release below, and so sees the last holder's plain writes.
    if (getAcquire(SERVING) != ticket) {
      awaitTurn(backend, ticket);
    }
    int result = section.run(backend);
    setRelease(SERVING, ticket + 1);
    return result;
  }

  /** Waits as PostgreSQL's spinlocks do, so that only the protocol differs. */
  private void awaitTurn(Backend backend, int ticket) {
    do {
      backend.spinDelay().perform();
    } while (getAcquire(SERVING) != ticket);
    backend.spinDelay().finish();
  }
}
