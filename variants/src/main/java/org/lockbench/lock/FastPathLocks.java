package org.lockbench.lock;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * One backend's weak locks, which since 9.2 stay in its PGPROC and out of the shared table. Nobody
 * takes a strong lock here, so its LWLock costs instructions but is never contended.
 *
 * @deprecated use {@code org.lockbench.fastpath.RelationLocks}, which has strong locks too
 */
@Deprecated
public final class FastPathLocks extends SharedRecord {
  private static final Struct STRUCT = new Struct("PGPROC fast path");
  private static final int BACKEND_LOCK = STRUCT.field("backendLock", LWLock.STRUCT.size());

  /** Plain: the LWLock guards it. */
  private static final int BITS = STRUCT.field("fpLockBits");

  private final LWLock backendLock;

  private FastPathLocks(Address address, LWLock.Factory lwlocks) {
    super(address);
    backendLock = lwlocks.create(address.plus(BACKEND_LOCK));
  }

  /** One for each backend, by slot. */
  public static FastPathLocks[] allocate(SharedMemory memory, int count, LWLock.Factory lwlocks) {
    return memory
        .allocatePadded("PGPROC fast path", STRUCT, count)
        .map(address -> new FastPathLocks(address, lwlocks))
        .toArray(FastPathLocks[]::new);
  }

  /** Takes the lock with this number, from 0 to 31. */
  public void acquire(Backend backend, int lock) {
    backendLock.acquire(backend, EXCLUSIVE);
    setPlain(BITS, getPlain(BITS) | 1 << lock);
    backendLock.release(backend, EXCLUSIVE);
  }

  /** {@code LockReleaseAll} takes the LWLock once for all. Only the owner writes the bits. */
  public void releaseAll(Backend backend) {
    if (getPlain(BITS) != 0) {
      backendLock.acquire(backend, EXCLUSIVE);
      setPlain(BITS, 0);
      backendLock.release(backend, EXCLUSIVE);
    }
  }

  public void checkAtRest() {
    backendLock.checkAtRest();
    requireEqual("K2", "a backend's fast-path locks", getPlain(BITS), 0);
  }
}
