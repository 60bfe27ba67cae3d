package org.lockbench.fastpath;

import org.lockbench.backend.Backend;
import org.lockbench.hash.Freelists;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.SharedMemory;

/**
 * The {@code fastpath} subject: the locks that a transaction holds until it ends. A request that
 * finds a table full throws {@link IllegalStateException}, and the backend keeps its other locks.
 */
public interface RelationLocks {
  /** {@code LockAcquire}. Returns false if it only counted a repeat of a lock already held. */
  boolean acquire(Backend backend, int relation, RelationMode mode);

  /** Never queues. Returns whether the backend now holds the lock. */
  boolean tryAcquire(Backend backend, int relation, RelationMode mode);

  /** {@code LockRelease}: undoes one acquisition. */
  void release(Backend backend, int relation, RelationMode mode);

  /** {@code VirtualXactLockTableInsert}, with which every transaction starts. */
  void lockVirtualXid(Backend backend);

  /** {@code XactLockTableInsert}. An xid's lock always lies in the shared table. */
  void lockXid(Backend backend, int xid);

  /** {@code XactLockTableDelete}, at the end of a subtransaction. */
  void unlockXid(Backend backend, int xid);

  /** {@code LockReleaseAll}, at the end of a transaction. */
  void releaseAll(Backend backend);

  /** Checks R1 to R5, and returns the number of different locks that the backends hold. */
  int checkAtRest();

  /** Makes empty tables. */
  interface Factory {
    RelationLocks create(SharedMemory memory, Settings settings);
  }

  /**
   * What a variant may depend on.
   *
   * @param locksPerBackend the most pairs of a tag and a mode that one transaction asks for
   * @param maxLocksPerTransaction PostgreSQL's setting, which here only sizes the slot groups
   * @param freelist one that can use all its memory
   * @param lockStride bytes from one partition lock to the next
   * @param partitions {@code NUM_LOCK_PARTITIONS}
   * @param tableSize room for LOCKs, and as much for PROCLOCKs
   */
  record Settings(
      int backends,
      int locksPerBackend,
      int maxLocksPerTransaction,
      LWLock.Factory lwlocks,
      Freelists.Factory freelist,
      int lockStride,
      int partitions,
      int tableSize) {
    private static final int NUM_LOCK_PARTITIONS = 16;

    /** With PostgreSQL's 16 partitions, and room in the table for every lock of every backend. */
    public Settings(
        int backends,
        int locksPerBackend,
        int maxLocksPerTransaction,
        LWLock.Factory lwlocks,
        Freelists.Factory freelist,
        int lockStride) {
      this(
          backends,
          locksPerBackend,
          maxLocksPerTransaction,
          lwlocks,
          freelist,
          lockStride,
          NUM_LOCK_PARTITIONS,
          // PostgreSQL sizes its tables by this setting too, so that no freelist starts empty.
          Math.multiplyExact(backends, Math.max(locksPerBackend, maxLocksPerTransaction)));
    }
  }
}
