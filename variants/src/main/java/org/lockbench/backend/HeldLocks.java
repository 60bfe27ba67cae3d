package org.lockbench.backend;

/** The LWLocks that one backend holds, as numbers that stand for a lock and a mode. */
public final class HeldLocks {
  private static final int MAX_SIMUL_LWLOCKS = 200;

  /** The count comes first, and the holds follow from index 1. */
  private static final int COUNT = 0;

  private final PrivateInts holds = new PrivateInts(1 + MAX_SIMUL_LWLOCKS);

  HeldLocks() {}

  /** Call before acquiring, so that an overflow leaves the lock alone. */
  public void requireRoom() {
    if (count() == MAX_SIMUL_LWLOCKS) {
      throw new IllegalStateException("too many LWLocks taken: the limit is " + MAX_SIMUL_LWLOCKS);
    }
  }

  public void add(int hold) {
    holds.set(holds.add(COUNT, 1), hold);
  }

  /** Searches from the newest hold, which is usually the one. */
  public void remove(int hold) {
    int newest = count();
    for (int index = newest; index > COUNT; index--) {
      if (holds.get(index) == hold) {
        holds.set(index, holds.get(newest));
        holds.set(COUNT, newest - 1);
        return;
      }
    }
    throw new IllegalStateException("the LWLock being released is not held in that mode");
  }

  public int count() {
    return holds.get(COUNT);
  }
}
