package org.lockbench.checks.lwlock;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LockMode.SHARED;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.shmem.InvariantViolation.require;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.Waiter;
import org.lockbench.checks.UnderTest;
import org.lockbench.lwlock.LWLock;
import org.lockbench.lwlock.LockMode;
import org.lockbench.lwlock.LockVariable;
import org.lockbench.shmem.SharedMemory;

/**
 * A release wakes those who can have the lock, and nobody else (L2). One too many is no danger, but
 * it changes what a benchmark measures. Slots 0 and 1 hold the lock, and the others wait for it.
 */
final class WakeUps {
  private static final int HOLDERS = 2;

  private final SharedMemory memory = SharedMemory.compact();
  private final Backends backends = new Backends(memory, HOLDERS + 5, /* seed= */ 0, Dozer::new);
  private final LWLock lock = new Guarded(memory).lock;
  private int next = HOLDERS;

  private WakeUps() {}

  static void check() {
    new WakeUps().wakesOneWriter();
    new WakeUps().wakesReaders();
    new WakeUps().waitsForTheLastReader();
    new WakeUps().updateWakesAllWatchers();
  }

  private void wakesOneWriter() {
    lock.acquire(backends.get(0), EXCLUSIVE);
    queue(EXCLUSIVE, SHARED, EXCLUSIVE);
    lock.release(backends.get(0), EXCLUSIVE);
    requireWoken("a release before a writer", 2);
    lock.acquire(backends.get(1), EXCLUSIVE);
    lock.release(backends.get(1), EXCLUSIVE);
    requireWoken("a release before the woken writer has tried", 2);
  }

  private void wakesReaders() {
    lock.acquire(backends.get(0), EXCLUSIVE);
    queue(SHARED, SHARED, SHARED, EXCLUSIVE, SHARED);
    lock.release(backends.get(0), EXCLUSIVE);
    if (UnderTest.variant(LWLOCK).name().equals("spinlock")) {
      requireWoken("9.4's release before readers", 2, 3, 4);
    } else {
      requireWoken("a release before readers", 2, 3, 4, 6);
    }
  }

  private void waitsForTheLastReader() {
    lock.acquire(backends.get(0), SHARED);
    lock.acquire(backends.get(1), SHARED);
    queue(EXCLUSIVE);
    lock.release(backends.get(0), SHARED);
    requireWoken("a release that leaves a reader");
    lock.release(backends.get(1), SHARED);
    requireWoken("the last reader's release", 2);
  }

  private void updateWakesAllWatchers() {
    LockVariable variable = LockVariable.guarded(memory.allocate("variable", LockVariable.STRUCT));
    lock.acquireWithVariable(backends.get(0), variable);
    queue(EXCLUSIVE);
    sleepIn(backend -> lock.waitForVariable(backend, variable, LockVariable.UNKNOWN));
    sleepIn(backend -> lock.waitForVariable(backend, variable, LockVariable.UNKNOWN));
    lock.updateVariable(backends.get(0), variable, 1);
    requireWoken("an update of the variable", 3, 4);
  }

  private void queue(LockMode... modes) {
    for (LockMode mode : modes) {
      sleepIn(backend -> lock.acquire(backend, mode));
    }
  }

  private void sleepIn(Consumer<Backend> call) {
    boolean asleep = false;
    try {
      call.accept(backends.get(next++));
    } catch (Asleep expected) {
      asleep = true;
    }
    require("L1", asleep, "a backend that had to wait did not");
  }

  private void requireWoken(String event, Integer... expected) {
    List<Integer> woken =
        IntStream.range(0, backends.count())
            .filter(slot -> backends.get(slot).semaphorePermits() > 0)
            .boxed()
            .toList();
    require(
        "L2",
        woken.equals(List.of(expected)),
        event + " woke backends " + woken + ", not " + List.of(expected));
  }

  private static final class Asleep extends RuntimeException {}

  /** Leaves a backend asleep for good, so that one thread can queue any number of them. */
  private static final class Dozer implements Waiter {
    private int permits;

    @Override
    public void pause() {}

    @Override
    public void sleep(int micros) {}

    @Override
    public boolean takePermit() {
      throw new Asleep();
    }

    @Override
    public void postPermit() {
      permits++;
    }

    @Override
    public int permits() {
      return permits;
    }
  }
}
