package org.lockbench.fastpath;

import static org.lockbench.hash.Elements.NONE;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.lockbench.backend.Backend;
import org.lockbench.fastpath.LockTable.Outcome;
import org.lockbench.shmem.SharedMemory;

/** 9.1: a repeated lock is counted privately, and every other goes through the shared table. */
sealed class SharedTableLocks implements RelationLocks permits SlotLocks {
  final LockTable table;
  final LocalLocks[] locals;

  SharedTableLocks(SharedMemory memory, Settings settings) {
    table = new LockTable(memory, settings);
    locals = new LocalLocks[settings.backends()];
    Arrays.setAll(locals, slot -> new LocalLocks(settings.locksPerBackend()));
  }

  /** The first acquisition of the lock that {@code entry} names. */
  Outcome take(Backend backend, LocalLocks own, int entry, boolean wait) {
    return table.acquire(backend, own, entry, wait);
  }

  /** Its last release. */
  void drop(Backend backend, LocalLocks own, int entry) {
    table.release(backend, own, entry);
  }

  void dropAll(Backend backend, LocalLocks own) {
    table.releaseAll(backend);
  }

  @Override
  public void lockVirtualXid(Backend backend) {
    long tag = LockTags.ofVirtualXid(backend.slot(), locals[backend.slot()].nextLocalXid());
    lock(backend, tag, RelationMode.EXCLUSIVE, /* wait= */ true);
  }

  @Override
  public final boolean acquire(Backend backend, int relation, RelationMode mode) {
    return lock(backend, LockTags.ofRelation(relation), mode, /* wait= */ true) == 1;
  }

  @Override
  public final boolean tryAcquire(Backend backend, int relation, RelationMode mode) {
    return lock(backend, LockTags.ofRelation(relation), mode, /* wait= */ false) > 0;
  }

  @Override
  public final void release(Backend backend, int relation, RelationMode mode) {
    unlock(backend, LockTags.ofRelation(relation), mode);
  }

  @Override
  public final void lockXid(Backend backend, int xid) {
    lock(backend, LockTags.ofXid(xid), RelationMode.EXCLUSIVE, /* wait= */ true);
  }

  @Override
  public final void unlockXid(Backend backend, int xid) {
    unlock(backend, LockTags.ofXid(xid), RelationMode.EXCLUSIVE);
  }

  @Override
  public final void releaseAll(Backend backend) {
    LocalLocks own = locals[backend.slot()];
    dropAll(backend, own);
    own.clear();
  }

  /** Returns how often the backend now holds the lock. */
  private int lock(Backend backend, long tag, RelationMode mode, boolean wait) {
    LocalLocks own = locals[backend.slot()];
    int entry = own.enter(tag, mode);
    Outcome outcome = own.isHeld(entry) ? Outcome.GRANTED : take(backend, own, entry, wait);
    if (outcome == Outcome.TABLE_FULL) {
      throw new IllegalStateException("out of shared memory: the lock table is full");
    }
    return outcome == Outcome.GRANTED ? own.addHolds(entry, 1) : 0;
  }

  private void unlock(Backend backend, long tag, RelationMode mode) {
    LocalLocks own = locals[backend.slot()];
    int entry = own.find(tag, mode);
    if (entry == NONE || !own.isHeld(entry)) {
      throw new IllegalStateException("the lock being released is not held in mode " + mode);
    }
    if (own.addHolds(entry, -1) == 0) {
      drop(backend, own, entry);
    }
  }

  /** Checks the shared structures, and returns the holds in them. */
  List<Hold> sharedHoldsAtRest() {
    return table.checkAtRest();
  }

  int virtualXidsOutsideTable() {
    return 0;
  }

  @Override
  public final int checkAtRest() {
    List<Hold> believed = new ArrayList<>();
    for (int slot = 0; slot < locals.length; slot++) {
      believed.addAll(locals[slot].holdsAtRest(slot));
    }
    List<Hold> shared = sharedHoldsAtRest();
    requireEqual("R2", "the number of holds in slots and table", shared.size(), believed.size());
    require("R2", new HashSet<>(shared).containsAll(believed), "a backend's hold has been lost");
    requireNoConflict(believed);
    return believed.size() + virtualXidsOutsideTable();
  }

  private static void requireNoConflict(List<Hold> holds) {
    Map<Long, List<Hold>> byTag = new HashMap<>();
    for (Hold hold : holds) {
      List<Hold> others = byTag.computeIfAbsent(hold.tag(), tag -> new ArrayList<>());
      for (Hold other : others) {
        boolean conflict = (hold.mode().conflicts & other.mode().bit()) != 0;
        require("R1", !conflict || hold.slot() == other.slot(), "two holds conflict");
      }
      others.add(hold);
    }
  }
}
