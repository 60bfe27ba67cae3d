package org.lockbench.backend;

/** The LWLocks that one backend holds, as numbers that stand for a lock and a mode. */
public final class HeldLocks extends HeldLocksPadding.After {
  private static final int MAX_SIMUL_LWLOCKS = 200;

  /** No lock's number, and no complement of one. */
  private static final int NO_HOLD = Integer.MIN_VALUE;

  private final PrivateInts older = new PrivateInts(MAX_SIMUL_LWLOCKS);

  HeldLocks() {
    newest = NO_HOLD;
  }

  /** Call before acquiring, so that an overflow leaves the lock alone. */
  public void requireRoom() {
    if (newest != NO_HOLD && olderCount == MAX_SIMUL_LWLOCKS - 1) {
      throw new IllegalStateException("too many LWLocks taken: the limit is " + MAX_SIMUL_LWLOCKS);
    }
  }

  public void add(int hold) {
    if (newest != NO_HOLD) {
      older.set(olderCount++, newest);
    }
    newest = hold;
  }

  public void remove(int hold) {
    if (newest == hold) {
      newest = NO_HOLD;
    } else {
      removeOlder(hold);
    }
  }

  private void removeOlder(int hold) {
    for (int index = olderCount - 1; index >= 0; index--) {
      if (older.get(index) == hold) {
        older.set(index, older.get(--olderCount));
        return;
      }
    }
    throw new IllegalStateException("the LWLock being released is not held in that mode");
  }

  public int count() {
    return olderCount + (newest == NO_HOLD ? 0 : 1);
  }
}
