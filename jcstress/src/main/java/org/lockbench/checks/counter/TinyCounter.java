package org.lockbench.checks.counter;

import static org.lockbench.counter.CounterSubject.COUNTER;
import static org.lockbench.spinlock.SpinlockSubject.SPINLOCK;

import org.lockbench.backend.Backends;
import org.lockbench.checks.UnderTest;
import org.lockbench.counter.Counter;
import org.lockbench.shmem.SharedMemory;

/** The counter under test, on the spinlock under test if it takes one. */
final class TinyCounter {
  private TinyCounter() {}

  static Counter create(SharedMemory memory, Backends backends) {
    return UnderTest.factory(COUNTER)
        .create(memory, backends.count(), () -> UnderTest.factory(SPINLOCK).create(memory));
  }
}
