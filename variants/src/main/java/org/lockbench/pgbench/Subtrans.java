package org.lockbench.pgbench;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;

import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * The newest page of {@code pg_subtrans}, where every subxid records its parent. Nobody reads it,
 * because no snapshot overflows. Plain: the lock guards it.
 */
final class Subtrans extends SharedRecord {
  private static final int XIDS_PER_PAGE = 2048;
  private static final Struct STRUCT = new Struct("pg_subtrans page");
  private static final int PARENTS = STRUCT.field("parents", XIDS_PER_PAGE * Integer.BYTES);

  private final LWLock lock;

  Subtrans(SharedMemory memory, LWLock.Factory lwlocks) {
    super(memory.allocate("pg_subtrans", STRUCT));
    lock = lwlocks.allocate(memory, "SubtransControlLock");
  }

  /** {@code SubTransSetParent}. */
  void setParent(Backend backend, int subxid, int parent) {
    lock.acquire(backend, EXCLUSIVE);
    setPlain(PARENTS + subxid % XIDS_PER_PAGE, parent);
    lock.release(backend, EXCLUSIVE);
  }

  void checkAtRest() {
    lock.checkAtRest();
  }
}
