package org.lockbench.checks.lwlock;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LockMode.SHARED;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.backend.Backend;
import org.lockbench.checks.SharedInt;
import org.lockbench.checks.UnderTest;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.SharedMemory;

/** The lock under test, over a count that is kept twice in plain words, so that a race shows. */
final class Guarded {
  final LWLock lock;
  private final SharedInt count;
  private final SharedInt copy;

  Guarded(SharedMemory memory) {
    lock = UnderTest.factory(LWLOCK).allocate(memory, "lock");
    count = new SharedInt(memory, "count");
    copy = new SharedInt(memory, "copy");
  }

  /** Returns the new count. */
  int write(Backend backend) {
    lock.acquire(backend, EXCLUSIVE);
    int written = writeLocked();
    lock.release(backend, EXCLUSIVE);
    return written;
  }

  int read(Backend backend) {
    lock.acquire(backend, SHARED);
    int read = readLocked();
    lock.release(backend, SHARED);
    return read;
  }

  int writeLocked() {
    int next = count.get() + 1;
    count.set(next);
    copy.set(next);
    return next;
  }

  int readLocked() {
    int read = count.get();
    requireEqual("L1", "the copy that a reader sees", copy.get(), read);
    return read;
  }

  void checkAtRest(int writes) {
    requireEqual("L1", "the count of writes", readLocked(), writes);
    lock.checkAtRest();
  }
}
