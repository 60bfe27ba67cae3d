package org.lockbench.procarray;

import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.SharedMemory;

/** The {@code procarray} subject: how a transaction with an xid leaves the running set. */
public interface XidEnding {
  /** Returns once the backend has been cleared, with ProcArrayLock held exclusively (X4). */
  void end(Backend backend, int latestXid);

  /** Checks whatever the variant adds to the ProcArray. */
  void checkAtRest();

  /** {@code ProcArrayEndTransactionInternal}. */
  interface Clearer {
    void clear(int slot, int latestXid);
  }

  /** Makes the ending of one ProcArray. */
  interface Factory {
    XidEnding create(SharedMemory memory, int backends, LWLock procArrayLock, Clearer clearer);
  }
}
