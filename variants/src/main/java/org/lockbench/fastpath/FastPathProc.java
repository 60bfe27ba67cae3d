package org.lockbench.fastpath;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;

import java.util.Arrays;
import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.Region;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/** The fast path's fields of one PGPROC. Plain: {@code backendLock} guards them. */
final class FastPathProc extends SharedRecord {
  private static final int MAX_GROUPS = 1024;

  private static final Struct HEADER = new Struct("PGPROC fast path");
  private static final int BACKEND_LOCK = HEADER.field("backendLock", LWLock.STRUCT.size());
  private static final int VXID_LOCKED = HEADER.field("fpVXIDLock");
  private static final int LOCAL_XID = HEADER.field("fpLocalTransactionId");

  final Slots slots;
  private final LWLock backendLock;

  private FastPathProc(Address address, Slots slots, LWLock.Factory lwlocks) {
    super(address);
    this.slots = slots;
    backendLock = lwlocks.create(address.plus(BACKEND_LOCK));
  }

  /** 9.2: one group, inside PGPROC. */
  static FastPathProc[] with16Slots(SharedMemory memory, RelationLocks.Settings settings) {
    Struct struct = HEADER.extend(HEADER.name());
    int slots = Slots.declare(struct, 1);
    return memory
        .allocatePadded(struct.name(), struct, settings.backends())
        .map(at -> new FastPathProc(at, new Slots(at.plus(slots), 1), settings.lwlocks()))
        .toArray(FastPathProc[]::new);
  }

  /** 18: enough groups for {@code max_locks_per_transaction}, unpadded in an array of their own. */
  static FastPathProc[] withSlotGroups(SharedMemory memory, RelationLocks.Settings settings) {
    int groups = groupsFor(settings.maxLocksPerTransaction());
    Struct struct = new Struct("fast-path slots");
    Slots.declare(struct, groups);
    Region headers = memory.allocatePadded(HEADER.name(), HEADER, settings.backends());
    Region slots = memory.allocate(struct.name(), struct, settings.backends(), struct.size());
    FastPathProc[] procs = new FastPathProc[settings.backends()];
    Arrays.setAll(
        procs,
        id ->
            new FastPathProc(headers.at(id), new Slots(slots.at(id), groups), settings.lwlocks()));
    return procs;
  }

  /** The smallest power of two that gives so many slots, up to the limit. */
  private static int groupsFor(int maxLocksPerTransaction) {
    int needed = Math.max(1, (maxLocksPerTransaction - 1) / Slots.PER_GROUP + 1);
    return Math.min(MAX_GROUPS, Integer.highestOneBit(2 * needed - 1));
  }

  void lock(Backend backend) {
    backendLock.acquire(backend, EXCLUSIVE);
  }

  void unlock(Backend backend) {
    backendLock.release(backend, EXCLUSIVE);
  }

  void lockVirtualXid(Backend owner, int localXid) {
    lock(owner);
    setPlain(VXID_LOCKED, 1);
    setPlain(LOCAL_XID, localXid);
    unlock(owner);
  }

  /** {@code VirtualXactLockTableCleanup}. */
  void unlockVirtualXid(Backend owner) {
    lock(owner);
    setPlain(VXID_LOCKED, 0);
    setPlain(LOCAL_XID, 0);
    unlock(owner);
  }

  /** The owner may ask without the lock, since nobody else writes this. */
  boolean holdsVirtualXid() {
    return getPlain(VXID_LOCKED) != 0;
  }

  void checkAtRest() {
    backendLock.checkAtRest();
  }
}
