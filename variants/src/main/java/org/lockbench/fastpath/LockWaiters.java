package org.lockbench.fastpath;

import static org.lockbench.backend.Backend.NONE;

import org.lockbench.backend.Backend;

/** Each LOCK's queue of waiters ({@code proc.c}). The caller holds the LOCK's partition. */
final class LockWaiters {
  private final LockEntries entries;
  private final Locks locks;
  private final LockProc[] procs;

  LockWaiters(LockEntries entries) {
    this.entries = entries;
    locks = entries.locks;
    procs = entries.procs;
  }

  void append(Backend backend, int proclock, RelationMode mode) {
    int lock = entries.lockOf(proclock);
    procs[backend.slot()].startWaiting(proclock, mode);
    linkAfter(lock, locks.lastWaiter(lock), backend.slot());
    locks.setLastWaiter(lock, backend.slot());
    locks.markAwaited(lock, mode);
  }

  /** {@code ProcLockWakeup}: the releaser grants, so a waiter wakes up holding its lock (R6). */
  void grantInOrder(Backend releaser, int lock) {
    int modesAhead = 0;
    int lastKept = NONE;
    int slot = locks.firstWaiter(lock);
    while (slot != NONE) {
      LockProc waiter = procs[slot];
      int next = waiter.nextWaiter();
      int proclock = waiter.awaitedProclock();
      RelationMode mode = waiter.awaitedMode();
      if ((mode.conflicts & modesAhead) != 0 || entries.conflictsWithHolder(proclock, mode)) {
        modesAhead |= mode.bit();
        lastKept = slot;
      } else {
        entries.grant(proclock, mode);
        linkAfter(lock, lastKept, next);
        waiter.wake(releaser.peer(slot));
      }
      slot = next;
    }
    locks.setLastWaiter(lock, lastKept);
  }

  private void linkAfter(int lock, int previous, int slot) {
    if (previous == NONE) {
      locks.setFirstWaiter(lock, slot);
    } else {
      procs[previous].setNextWaiter(slot);
    }
  }
}
