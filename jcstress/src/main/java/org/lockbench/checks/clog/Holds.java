package org.lockbench.checks.clog;

import static org.lockbench.checks.clog.TinyClog.xidAt;
import static org.lockbench.clog.XidStatus.COMMITTED;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.ArrayList;
import java.util.List;
import org.lockbench.checks.Fixture;
import org.lockbench.checks.UnderTest;
import org.lockbench.checks.group.BusyLock;
import org.lockbench.checks.internal.WatchedLock;
import org.lockbench.lwlock.LockMode;

/** The holds of the control lock that cached pages cost (C6). */
final class Holds extends Fixture {
  private final List<LockMode> taken = new ArrayList<>();
  private final TinyClog clog =
      new TinyClog(
          memory,
          backends,
          2,
          3,
          WatchedLock.over(BusyLock.over(UnderTest.factory(LWLOCK)), taken::add));

  Holds() {
    super(1);
  }

  void check() {
    clog.begin(
        backend(0), xidAt(0, 5), xidAt(0, 6), xidAt(0, 7), xidAt(1, 0), xidAt(1, 1), xidAt(2, 0));
    taken.clear();
    clog.end(backend(0), COMMITTED);
    clog.checkAtRest();
    requireEqual("C6", "the holds of a commit on three pages", taken.size(), 5);
    taken.clear();
    clog.write(backend(0), xidAt(1, 2), COMMITTED);
    requireEqual("C6", "the holds of a commit that a group may serve", taken.size(), 1);
    taken.clear();
    clog.verify(backend(0), xidAt(1, 1));
    require("C6", taken.equals(List.of(LockMode.SHARED)), "a read took the locks " + taken);
  }
}
