package org.lockbench.fastpath;

import static java.util.stream.Collectors.groupingBy;
import static org.lockbench.hash.Elements.NONE;
import static org.lockbench.hash.HashTable.UNSET;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.lockbench.backend.Backend;
import org.lockbench.hash.Freelists;
import org.lockbench.hash.HashTable;
import org.lockbench.hash.SpinlockArrayFreelists;
import org.lockbench.shmem.SharedMemory;

/**
 * The two hash tables, of LOCKs by tag and of PROCLOCKs by LOCK and backend. The caller holds the
 * lock of the tag's partition.
 */
final class LockEntries {
  /** The value of an entry that is no longer new. */
  private static final int IN_USE = 0;

  final Locks locks;
  final Proclocks proclocks;
  final LockProc[] procs;

  private final HashTable lockHash;
  private final HashTable proclockHash;
  private final int partitions;
  private final int slotShift;

  LockEntries(SharedMemory memory, RelationLocks.Settings settings) {
    partitions = settings.partitions();
    Freelists.Settings lists =
        new Freelists.Settings(settings.backends(), partitions, settings.lwlocks());
    int size = settings.tableSize();
    lockHash = new HashTable(memory, Locks.STRUCT, size, settings.freelist(), lists);
    proclockHash = new HashTable(memory, Proclocks.STRUCT, size, settings.freelist(), lists);
    locks = new Locks(lockHash);
    proclocks = new Proclocks(proclockHash);
    procs = LockProc.allocate(memory, settings.backends(), partitions);
    slotShift =
        Integer.numberOfTrailingZeros(Math.max(partitions, SpinlockArrayFreelists.NUM_FREELISTS));
  }

  int partition(int hash) {
    return lockHash.partition(hash);
  }

  int lockOf(int proclock) {
    return (int) (proclockHash.key(proclock) >>> Integer.SIZE);
  }

  /** The owner's PROCLOCK on the tag, which must exist. */
  int find(int owner, int hash, long tag) {
    int lock = lockHash.find(hash, tag);
    int proclock = lock == NONE ? NONE : proclockHash.find(hashOf(owner, hash), key(owner, lock));
    require("R2", proclock != NONE, "a hold is neither in a slot nor in the table");
    return proclock;
  }

  /**
   * {@code SetupLockInTable}: finds or makes both entries, and counts the request.
   *
   * @return the owner's PROCLOCK, or {@code NONE} if a table is full
   */
  int request(Backend backend, int owner, int hash, long tag, RelationMode mode) {
    int lock = lockHash.enterReserved(backend, hash, tag);
    if (lock == NONE) {
      return NONE;
    }
    if (isNew(lockHash, lock)) {
      locks.initialise(lock);
    }
    int proclock = proclockHash.enterReserved(backend, hashOf(owner, hash), key(owner, lock));
    if (proclock == NONE) {
      removeIfUnrequested(backend, lock);
      return NONE;
    }
    if (isNew(proclockHash, proclock)) {
      proclocks.link(proclock, procs[owner], partition(hash));
    }
    locks.addRequests(lock, mode, 1);
    return proclock;
  }

  void grant(int proclock, RelationMode mode) {
    locks.grant(lockOf(proclock), mode);
    proclocks.setHoldMask(proclock, proclocks.holdMask(proclock) | mode.bit());
  }

  boolean conflictsWithHolder(int proclock, RelationMode mode) {
    return locks.conflictsWithHolder(lockOf(proclock), mode, proclocks.holdMask(proclock));
  }

  /** For the backend's own PROCLOCK. */
  void removeIfUnheld(Backend backend, int proclock) {
    if (proclocks.holdMask(proclock) == 0) {
      int hash = proclockHash.hashOf(proclock);
      proclocks.unlink(proclock, procs[backend.slot()], partition(hash));
      proclockHash.remove(backend, hash, proclockHash.key(proclock));
    }
  }

  void removeIfUnrequested(Backend backend, int lock) {
    if (!locks.isRequested(lock)) {
      lockHash.remove(backend, lockHash.hashOf(lock), lockHash.key(lock));
    }
  }

  private static boolean isNew(HashTable table, int element) {
    boolean isNew = table.value(element) == UNSET;
    if (isNew) {
      table.setValue(element, IN_USE);
    }
    return isNew;
  }

  /** A PROCLOCK's hash keeps the bits that choose its LOCK's partition and freelist. */
  private int hashOf(int owner, int hash) {
    return hash ^ (owner << slotShift);
  }

  private static long key(int owner, int lock) {
    return (long) lock << Integer.SIZE | owner;
  }

  /** Checks both tables and R5, and returns the holds on the backends' lists. */
  List<Hold> checkAtRest() {
    int unlisted = proclockHash.checkAtRest().size();
    List<Hold> holds = new ArrayList<>();
    for (int slot = 0; slot < procs.length; slot++) {
      for (int partition = 0; partition < partitions; partition++) {
        int proclock = procs[slot].firstProclock(partition);
        for (; proclock != NONE; proclock = proclocks.next(proclock)) {
          int modes = proclocks.holdMask(proclock);
          require("R2", unlisted-- > 0 && modes != 0, "a listed PROCLOCK holds nothing");
          for (; modes != 0; modes &= modes - 1) {
            holds.add(new Hold(slot, lockHash.key(lockOf(proclock)), RelationMode.lowestIn(modes)));
          }
        }
      }
    }
    requireEqual("R2", "the number of PROCLOCKs on no backend's list", unlisted, 0);
    Map<Long, List<Hold>> byTag = holds.stream().collect(groupingBy(Hold::tag));
    boolean allHeld = lockHash.checkAtRest().keySet().equals(byTag.keySet());
    require("R2", allHeld, "the LOCKs are not those that the PROCLOCKs name");
    byTag.forEach((tag, own) -> locks.checkAtRest(lockHash.find(HashTable.hash(tag), tag), own));
    return holds;
  }
}
