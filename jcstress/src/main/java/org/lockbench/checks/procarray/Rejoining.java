package org.lockbench.checks.procarray;

import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.procarray.ProcarraySubject.PROCARRAY;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.backend.Backend;
import org.lockbench.checks.Model;
import org.lockbench.checks.UnderTest;
import org.lockbench.checks.group.BusyLock;
import org.lockbench.lwlock.LWLock;
import org.lockbench.procarray.XidEnding;

/**
 * Three backends end one transaction after another, with no ProcArray in between. So a member can
 * be back on the list while its last leader is still waking the others.
 */
final class Rejoining extends Model {
  private static final int ROUNDS = 3;

  private final LWLock lock = UnderTest.factory(LWLOCK).allocate(memory, "ProcArrayLock");
  private final XidEnding ending =
      UnderTest.factory(PROCARRAY)
          .create(memory, backends.count(), new BusyLock(lock), this::clear);
  private final int[] lastCleared = new int[backends.count()];
  private int clearings;

  @Override
  protected void first(Backend backend) {
    for (int xid = 1; xid <= ROUNDS; xid++) {
      ending.end(backend, xid);
      requireEqual("G1", "the xid cleared when its end returns", lastCleared[backend.slot()], xid);
    }
  }

  @Override
  protected void second(Backend backend) {
    first(backend);
  }

  @Override
  protected void third(Backend backend) {
    first(backend);
  }

  /** The stray post has a follower look at its flag just as the leader comes to wake it. */
  private void clear(int slot, int xid) {
    lastCleared[slot] = xid;
    clearings++;
    if (xid < ROUNDS) {
      strayPost(slot);
    }
  }

  @Override
  protected void check() {
    requireEqual("G1", "the number of clearings", clearings, (long) backends.count() * ROUNDS);
    ending.checkAtRest();
    lock.checkAtRest();
  }
}
