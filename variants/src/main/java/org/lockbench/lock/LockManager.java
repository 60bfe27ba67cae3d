package org.lockbench.lock;

import static org.lockbench.hash.Elements.NONE;
import static org.lockbench.hash.HashTable.UNSET;
import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.lockbench.backend.Backend;
import org.lockbench.backend.PrivateInts;
import org.lockbench.hash.Freelists;
import org.lockbench.hash.HashTable;
import org.lockbench.hash.SpinlockArrayFreelists;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.SharedMemory;

/**
 * Locks in the shared table, all in a mode that conflicts with nothing.
 *
 * <p>A LOCK's value counts its holders. A PROCLOCK's key is its LOCK's element and its backend, and
 * its value is that backend's next PROCLOCK in the partition. One set of LWLocks guards both
 * tables.
 */
public final class LockManager {
  /** About the sizes of 9.5's elements on a 64-bit machine. */
  public static final int LOCK_BYTES = 184;

  public static final int PROCLOCK_BYTES = 80;

  /** As in 9.5's main array, where two LWLocks share a line. */
  private static final int LWLOCK_STRIDE = 32;

  private final HashTable locks;
  private final HashTable proclocks;
  private final LWLock[] partitionLocks;
  private final int slotShift;

  /** {@code myProcLocks}: for each backend, its first PROCLOCK in each partition. */
  private final PrivateInts[] held;

  /**
   * Empty tables.
   *
   * @param maxLocks room for different keys locked at once
   * @param maxProclocks room for pairs of a key and a backend that holds it
   */
  public LockManager(
      SharedMemory memory,
      int maxLocks,
      int maxProclocks,
      Freelists.Factory freelists,
      Freelists.Settings settings) {
    int partitions = settings.partitions();
    locks = new HashTable(memory, "LOCK", maxLocks, LOCK_BYTES, freelists, settings);
    proclocks =
        new HashTable(memory, "PROCLOCK", maxProclocks, PROCLOCK_BYTES, freelists, settings);
    partitionLocks =
        settings.lwlocks().allocate(memory, "lock partition", partitions, LWLOCK_STRIDE);
    slotShift =
        Integer.numberOfTrailingZeros(Math.max(partitions, SpinlockArrayFreelists.NUM_FREELISTS));
    held = new PrivateInts[settings.backends()];
    Arrays.setAll(held, slot -> new PrivateInts(partitions));
    for (PrivateInts firsts : held) {
      for (int partition = 0; partition < partitions; partition++) {
        firsts.set(partition, NONE);
      }
    }
  }

  /**
   * {@code LockAcquire}. Taking a lock that the backend already holds changes nothing.
   *
   * @throws IllegalStateException if a table is full; the backend keeps its other locks
   */
  public void acquire(Backend backend, long key) {
    int hash = HashTable.hash(key);
    LWLock partitionLock = partitionLocks[locks.partition(hash)];
    partitionLock.acquire(backend, EXCLUSIVE);
    boolean granted = grant(backend, hash, key);
    partitionLock.release(backend, EXCLUSIVE);
    if (!granted) {
      throw new IllegalStateException("out of shared memory: no room in the lock table for " + key);
    }
  }

  /** {@code SetupLockInTable} and {@code GrantLock}. */
  private boolean grant(Backend backend, int hash, long key) {
    int lock = locks.enterReserved(backend, hash, key);
    if (lock == NONE) {
      return false;
    }
    int holders = locks.value(lock) == UNSET ? 0 : locks.value(lock);
    // A PROCLOCK's hash keeps the bits that choose its LOCK's partition and freelist.
    int proclockHash = hash ^ (backend.slot() << slotShift);
    int proclock = proclocks.enterReserved(backend, proclockHash, proclockKey(lock, backend));
    if (proclock == NONE) {
      setHolders(backend, lock, holders);
      return false;
    }
    if (proclocks.value(proclock) == UNSET) {
      PrivateInts firsts = held[backend.slot()];
      proclocks.setValue(proclock, firsts.get(locks.partition(hash)));
      firsts.set(locks.partition(hash), proclock);
      setHolders(backend, lock, holders + 1);
    }
    return true;
  }

  /** {@code LockReleaseAll}: takes each partition in which the backend holds anything, once. */
  public void releaseAll(Backend backend) {
    PrivateInts firsts = held[backend.slot()];
    for (int partition = 0; partition < partitionLocks.length; partition++) {
      int proclock = firsts.get(partition);
      if (proclock != NONE) {
        partitionLocks[partition].acquire(backend, EXCLUSIVE);
        while (proclock != NONE) {
          proclock = release(backend, proclock);
        }
        firsts.set(partition, NONE);
        partitionLocks[partition].release(backend, EXCLUSIVE);
      }
    }
  }

  /** {@code CleanUpLock}. Returns the next PROCLOCK, read while this one is still ours. */
  private int release(Backend backend, int proclock) {
    int next = proclocks.value(proclock);
    long key = proclocks.key(proclock);
    proclocks.remove(backend, proclocks.hashOf(proclock), key);
    setHolders(backend, lockOf(key), locks.value(lockOf(key)) - 1);
    return next;
  }

  private void setHolders(Backend backend, int lock, int holders) {
    if (holders == 0) {
      locks.remove(backend, locks.hashOf(lock), locks.key(lock));
    } else {
      locks.setValue(lock, holders);
    }
  }

  private static long proclockKey(int lock, Backend backend) {
    return (long) lock << Integer.SIZE | backend.slot();
  }

  private static int lockOf(long proclockKey) {
    return (int) (proclockKey >>> Integer.SIZE);
  }

  /** Checks K1, K2 and both tables, and returns how many backends hold each locked key. */
  public Map<Long, Integer> checkAtRest() {
    for (LWLock partitionLock : partitionLocks) {
      partitionLock.checkAtRest();
    }
    Map<Long, Integer> counted = locks.checkAtRest();
    int unvisited = proclocks.checkAtRest().size();
    Map<Long, Integer> holders = new HashMap<>();
    for (int slot = 0; slot < held.length; slot++) {
      for (int partition = 0; partition < partitionLocks.length; partition++) {
        int proclock = held[slot].get(partition);
        for (; proclock != NONE; proclock = proclocks.value(proclock)) {
          long key = proclocks.key(proclock);
          boolean live = proclocks.find(proclocks.hashOf(proclock), key) == proclock;
          require("K1", live && unvisited > 0, "a backend holds a lock that has no PROCLOCK");
          require("K1", (int) key == slot, "a backend holds the PROCLOCK of another");
          holders.merge(locks.key(lockOf(key)), 1, Integer::sum);
          unvisited--;
        }
      }
    }
    requireEqual("K1", "the number of PROCLOCKs that nobody holds", unvisited, 0);
    require("K2", counted.equals(holders), "the LOCKs' counts differ from their PROCLOCKs");
    return counted;
  }
}
