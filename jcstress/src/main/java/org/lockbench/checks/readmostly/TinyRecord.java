package org.lockbench.checks.readmostly;

import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.readmostly.ReadmostlySubject.READMOSTLY;
import static org.lockbench.spinlock.SpinlockSubject.SPINLOCK;

import org.lockbench.backend.Backends;
import org.lockbench.checks.UnderTest;
import org.lockbench.readmostly.ReadMostly;
import org.lockbench.readmostly.Sections;
import org.lockbench.shmem.SharedMemory;

/** The variant under test with a record of two words, on the lock under test if it takes one. */
final class TinyRecord {
  private TinyRecord() {}

  static ReadMostly create(SharedMemory memory, Backends backends) {
    return UnderTest.factory(READMOSTLY)
        .create(
            new ReadMostly.Parts(
                memory,
                new Sections(2, /* holdTime= */ 0, backends.count()),
                () -> UnderTest.factory(SPINLOCK).create(memory),
                () -> UnderTest.factory(LWLOCK).allocate(memory, "lock")));
  }
}
