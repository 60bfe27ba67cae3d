package org.lockbench.pgbench;

import static org.lockbench.lwlock.LockMode.SHARED;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * {@code MultiXactState}. No two transactions share a row lock here, so none is ever created, but
 * every writer must announce the oldest that it could join. Plain: only its owner uses an entry.
 */
final class MultiXacts extends SharedRecord {
  private static final int NONE = 0;
  private static final int NEXT = 0;
  private static final int OLDEST_MEMBERS = 1;

  private final LWLock genLock;
  private final int backends;

  MultiXacts(SharedMemory memory, int backends, LWLock.Factory lwlocks) {
    super(memory.allocate("MultiXactState", struct(backends)));
    this.backends = backends;
    genLock = lwlocks.allocate(memory, "MultiXactGenLock");
    setPlain(NEXT, 1);
  }

  private static Struct struct(int backends) {
    Struct struct = new Struct("MultiXactStateData");
    struct.field("nextMXact");
    struct.field("OldestMemberMXactId", backends * Integer.BYTES);
    return struct;
  }

  /** {@code MultiXactIdSetOldestMember}, which locks only the first time in a transaction. */
  void setOldestMember(Backend backend) {
    if (getPlain(OLDEST_MEMBERS + backend.slot()) == NONE) {
      genLock.acquire(backend, SHARED);
      setPlain(OLDEST_MEMBERS + backend.slot(), getPlain(NEXT));
      genLock.release(backend, SHARED);
    }
  }

  /** {@code AtEOXact_MultiXact}. */
  void endTransaction(Backend backend) {
    setPlain(OLDEST_MEMBERS + backend.slot(), NONE);
  }

  void checkAtRest() {
    genLock.checkAtRest();
    for (int slot = 0; slot < backends; slot++) {
      requireEqual("X7", "a backend's oldest multixact", getPlain(OLDEST_MEMBERS + slot), NONE);
    }
  }
}
