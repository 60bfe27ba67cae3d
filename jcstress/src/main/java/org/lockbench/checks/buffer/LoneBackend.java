package org.lockbench.checks.buffer;

import static org.lockbench.buffer.SweepSubject.SWEEP;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.ArrayList;
import java.util.List;
import org.lockbench.buffer.Generation;
import org.lockbench.checks.Fixture;
import org.lockbench.checks.UnderTest;
import org.lockbench.checks.internal.WatchedLock;
import org.lockbench.lwlock.LWLock;
import org.lockbench.lwlock.LockMode;

/** What the pool must do even when nobody races. */
final class LoneBackend extends Fixture {
  LoneBackend() {
    super(1);
  }

  /** A used buffer is passed over, both on the freelist and under the hand. */
  void checkVictim() {
    TinyClock clock = new TinyClock(memory, backends, 3, /* hand= */ 0);
    clock.use(backend(0), 0);
    clock.use(backend(0), 1);
    clock.sweep.free(backend(0), 1);
    int victim = clock.sweep.pinVictim(backend(0));
    requireEqual("W1", "the victim", victim, 2);
    requireEqual("W2", "the number of requests", clock.sweep.syncStart(backend(0)).requests(), 1);
    clock.checkAtRest(victim);
  }

  void checkUnlockedHit() {
    List<LockMode> taken = new ArrayList<>();
    LWLock.Factory lwlocks = WatchedLock.over(UnderTest.factory(LWLOCK), taken::add);
    TinyPool pool =
        new TinyPool(memory, backends, 2, UnderTest.factory(SWEEP), Generation.UP_TO_9_5, lwlocks);
    taken.clear();
    pool.touch(backend(0), TinyPool.A);
    require("M6", taken.isEmpty(), "a hit took the locks " + taken);
  }
}
