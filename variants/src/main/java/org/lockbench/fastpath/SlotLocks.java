package org.lockbench.fastpath;

import static java.util.stream.Collectors.toSet;
import static org.lockbench.hash.Elements.NONE;
import static org.lockbench.shmem.InvariantViolation.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.fastpath.LockTable.Outcome;
import org.lockbench.shmem.SharedMemory;

/**
 * 9.2 (3cba8999): a weak relation lock stays in its backend's own slots, until somebody wants a
 * strong lock and moves it to the table. Version 18 (c4d5cb71) only has more slots.
 */
final class SlotLocks extends SharedTableLocks {
  private final FastPathProc[] procs;
  private final StrongCounts strongCounts;

  private SlotLocks(SharedMemory memory, Settings settings, FastPathProc[] procs) {
    super(memory, settings);
    this.procs = procs;
    strongCounts = new StrongCounts(memory);
  }

  static RelationLocks sixteen(SharedMemory memory, Settings settings) {
    return new SlotLocks(memory, settings, FastPathProc.with16Slots(memory, settings));
  }

  static RelationLocks inGroups(SharedMemory memory, Settings settings) {
    return new SlotLocks(memory, settings, FastPathProc.withSlotGroups(memory, settings));
  }

  @Override
  Outcome take(Backend backend, LocalLocks own, int entry, boolean wait) {
    if (isWeak(own, entry) && takeSlot(backend, own, entry)) {
      return Outcome.GRANTED;
    }
    return isStrong(own, entry)
        ? takeStrong(backend, own, entry, wait)
        : table.acquire(backend, own, entry, wait);
  }

  private boolean takeSlot(Backend backend, LocalLocks own, int entry) {
    FastPathProc proc = procs[backend.slot()];
    int relation = LockTags.relationOf(own.tag(entry));
    if (!proc.slots.mayHaveRoom(relation)) {
      backend.count(Event.SLOT_OVERFLOWS);
      return false;
    }
    proc.lock(backend);
    boolean granted = strongCounts.isZero(own.hash(entry));
    if (granted) {
      proc.slots.grant(relation, own.mode(entry));
      // An earlier attempt or hold may have left a PROCLOCK here that is no longer ours.
      own.setProclock(entry, NONE);
      backend.count(Event.FAST_GRANTS);
    }
    proc.unlock(backend);
    return granted;
  }

  /** The count rises first, so that no slot can be taken behind the scan (R3). */
  private Outcome takeStrong(Backend backend, LocalLocks own, int entry, boolean wait) {
    strongCounts.add(backend, own.hash(entry), 1);
    boolean transferred = transfer(backend, own.hash(entry), own.tag(entry));
    Outcome outcome = transferred ? table.acquire(backend, own, entry, wait) : Outcome.TABLE_FULL;
    if (outcome != Outcome.GRANTED) {
      strongCounts.add(backend, own.hash(entry), -1);
    }
    return outcome;
  }

  /** {@code FastPathTransferRelationLocks}. Returns false if the table is full. */
  private boolean transfer(Backend backend, int hash, long tag) {
    int relation = LockTags.relationOf(tag);
    for (int owner = 0; owner < procs.length; owner++) {
      FastPathProc proc = procs[owner];
      proc.lock(backend);
      int modes = proc.slots.modesOf(relation);
      if (modes != 0) {
        if (!table.grantFor(backend, owner, hash, tag, modes)) {
          proc.unlock(backend);
          return false;
        }
        proc.slots.clear(relation);
        backend.count(Event.TRANSFERS);
      }
      proc.unlock(backend);
    }
    return true;
  }

  @Override
  void drop(Backend backend, LocalLocks own, int entry) {
    FastPathProc proc = procs[backend.slot()];
    int relation = LockTags.relationOf(own.tag(entry));
    if (isWeak(own, entry) && proc.slots.mayHold(relation)) {
      proc.lock(backend);
      boolean released = proc.slots.ungrant(relation, own.mode(entry));
      proc.unlock(backend);
      if (released) {
        return;
      }
    }
    table.release(backend, own, entry);
    uncountIfStrong(backend, own, entry);
  }

  @Override
  void dropAll(Backend backend, LocalLocks own) {
    FastPathProc proc = procs[backend.slot()];
    if (proc.holdsVirtualXid()) {
      proc.unlockVirtualXid(backend);
    }
    emptySlots(backend, own, proc);
    table.releaseAll(backend);
    for (int entry = 0; entry < own.size(); entry++) {
      if (own.isHeld(entry)) {
        uncountIfStrong(backend, own, entry);
      }
    }
  }

  /** One hold of {@code backendLock} serves for all, unless a lock has moved to the table. */
  private void emptySlots(Backend backend, LocalLocks own, FastPathProc proc) {
    boolean locked = false;
    for (int entry = 0; entry < own.size(); entry++) {
      if (own.isHeld(entry) && own.proclock(entry) == NONE) {
        if (!locked) {
          proc.lock(backend);
        }
        locked = proc.slots.ungrant(LockTags.relationOf(own.tag(entry)), own.mode(entry));
        if (!locked) {
          proc.unlock(backend);
          table.release(backend, own, entry);
        }
      }
    }
    if (locked) {
      proc.unlock(backend);
    }
  }

  /** Only after the release, or a weak locker would take a slot beside the strong hold (R1). */
  private void uncountIfStrong(Backend backend, LocalLocks own, int entry) {
    if (isStrong(own, entry)) {
      strongCounts.add(backend, own.hash(entry), -1);
    }
  }

  @Override
  public void lockVirtualXid(Backend backend) {
    procs[backend.slot()].lockVirtualXid(backend, locals[backend.slot()].nextLocalXid());
  }

  private static boolean isWeak(LocalLocks own, int entry) {
    return own.mode(entry).isWeak() && LockTags.isRelation(own.tag(entry));
  }

  private static boolean isStrong(LocalLocks own, int entry) {
    return own.mode(entry).isStrong() && LockTags.isRelation(own.tag(entry));
  }

  @Override
  int virtualXidsOutsideTable() {
    return (int) Arrays.stream(procs).filter(FastPathProc::holdsVirtualXid).count();
  }

  @Override
  List<Hold> sharedHoldsAtRest() {
    List<Hold> inTable = table.checkAtRest();
    List<Hold> strong = inTable.stream().filter(Hold::isStrongOnRelation).toList();
    List<Hold> holds = new ArrayList<>();
    for (int owner = 0; owner < procs.length; owner++) {
      procs[owner].checkAtRest();
      procs[owner].slots.checkAtRest(owner, holds);
    }
    Set<Long> inSlots = holds.stream().map(Hold::tag).collect(toSet());
    boolean apart = strong.stream().map(Hold::tag).noneMatch(inSlots::contains);
    require("R3", apart, "a slot names a relation that is locked strongly");
    strongCounts.checkAtRest(strong);
    holds.addAll(inTable);
    return holds;
  }
}
