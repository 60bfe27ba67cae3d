package org.lockbench.fastpath;

import static org.lockbench.hash.Elements.NONE;
import static org.lockbench.lwlock.LockMode.EXCLUSIVE;

import java.util.List;
import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.SharedMemory;

/** The shared lock table under its partition locks, which every variant has. */
final class LockTable {
  enum Outcome {
    GRANTED,
    BUSY,
    TABLE_FULL
  }

  private final LockEntries entries;
  private final LockWaiters waiters;
  private final Locks locks;
  private final Proclocks proclocks;
  private final LWLock[] partitionLocks;

  LockTable(SharedMemory memory, RelationLocks.Settings settings) {
    entries = new LockEntries(memory, settings);
    waiters = new LockWaiters(entries);
    locks = entries.locks;
    proclocks = entries.proclocks;
    partitionLocks =
        settings
            .lwlocks()
            .allocate(memory, "lock partition", settings.partitions(), settings.lockStride());
  }

  /** Takes the lock that the backend's own {@code entry} names. */
  Outcome acquire(Backend backend, LocalLocks own, int entry, boolean wait) {
    RelationMode mode = own.mode(entry);
    LWLock partition = lockPartition(backend, own.hash(entry));
    int proclock = entries.request(backend, backend.slot(), own.hash(entry), own.tag(entry), mode);
    own.setProclock(entry, proclock);
    if (proclock == NONE) {
      partition.release(backend, EXCLUSIVE);
      return Outcome.TABLE_FULL;
    }
    int lock = entries.lockOf(proclock);
    if (!locks.conflictsWithWaiter(lock, mode) && !entries.conflictsWithHolder(proclock, mode)) {
      entries.grant(proclock, mode);
      partition.release(backend, EXCLUSIVE);
      return Outcome.GRANTED;
    }
    if (!wait) {
      locks.addRequests(lock, mode, -1);
      entries.removeIfUnheld(backend, proclock);
      partition.release(backend, EXCLUSIVE);
      return Outcome.BUSY;
    }
    waiters.append(backend, proclock, mode);
    partition.release(backend, EXCLUSIVE);
    entries.procs[backend.slot()].sleep(backend);
    return Outcome.GRANTED;
  }

  /**
   * Enters the weak holds in the mask {@code modes} on their owner's behalf, under its {@code
   * backendLock}. Returns false, with none entered, if a table is full.
   */
  boolean grantFor(Backend backend, int owner, int hash, long tag, int modes) {
    LWLock partition = lockPartition(backend, hash);
    int left = modes;
    for (; left != 0; left &= left - 1) {
      // All the modes share one PROCLOCK, so only the first can find no room.
      int proclock = entries.request(backend, owner, hash, tag, RelationMode.lowestIn(left));
      if (proclock == NONE) {
        break;
      }
      entries.grant(proclock, RelationMode.lowestIn(left));
    }
    partition.release(backend, EXCLUSIVE);
    return left == 0;
  }

  /** The owner of a transferred lock was never told its PROCLOCK, and has to look it up. */
  void release(Backend backend, LocalLocks own, int entry) {
    LWLock partition = lockPartition(backend, own.hash(entry));
    int proclock = own.proclock(entry);
    if (proclock == NONE) {
      proclock = entries.find(backend.slot(), own.hash(entry), own.tag(entry));
    }
    ungrant(backend, proclock, own.mode(entry).bit());
    partition.release(backend, EXCLUSIVE);
  }

  /**
   * Takes each partition in which the backend holds anything, once. The backend's slots must be
   * empty: only then can no transfer add to a list that it has found empty without the lock.
   */
  void releaseAll(Backend backend) {
    LockProc proc = entries.procs[backend.slot()];
    for (int partition = 0; partition < partitionLocks.length; partition++) {
      int proclock = proc.firstProclock(partition);
      if (proclock != NONE) {
        partitionLocks[partition].acquire(backend, EXCLUSIVE);
        for (; proclock != NONE; proclock = proc.firstProclock(partition)) {
          ungrant(backend, proclock, proclocks.holdMask(proclock));
        }
        partitionLocks[partition].release(backend, EXCLUSIVE);
      }
    }
  }

  /** {@code UnGrantLock} for each mode in the mask, and then {@code CleanUpLock}. */
  private void ungrant(Backend backend, int proclock, int modes) {
    int lock = entries.lockOf(proclock);
    boolean wakeupNeeded = false;
    for (int left = modes; left != 0; left &= left - 1) {
      locks.ungrant(lock, RelationMode.lowestIn(left));
      wakeupNeeded |= locks.conflictsWithWaiter(lock, RelationMode.lowestIn(left));
    }
    proclocks.setHoldMask(proclock, proclocks.holdMask(proclock) & ~modes);
    entries.removeIfUnheld(backend, proclock);
    if (wakeupNeeded) {
      waiters.grantInOrder(backend, lock);
    } else {
      entries.removeIfUnrequested(backend, lock);
    }
  }

  private LWLock lockPartition(Backend backend, int hash) {
    LWLock partition = partitionLocks[entries.partition(hash)];
    partition.acquire(backend, EXCLUSIVE);
    return partition;
  }

  /** Checks the table, and returns the holds in it. */
  List<Hold> checkAtRest() {
    for (LWLock partition : partitionLocks) {
      partition.checkAtRest();
    }
    return entries.checkAtRest();
  }
}
