package org.lockbench.checks.pin;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LockMode.SHARED;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.checks.SharedInt;
import org.lockbench.shmem.SharedMemory;

/** A buffer's page under its content lock: a count of updates, and a count of writes to disk. */
final class LockedPage {
  final OneBuffer buffer;
  private final SharedInt updates;
  private final SharedInt writes;

  LockedPage(SharedMemory memory, Backends backends) {
    buffer = new OneBuffer(memory, backends);
    updates = new SharedInt(memory, "updates");
    writes = new SharedInt(memory, "writes");
  }

  /** Returns the new count. */
  int update(Backend backend) {
    buffer.pin(backend);
    buffer.lock(backend, EXCLUSIVE);
    int next = updates.get() + 1;
    updates.set(next);
    buffer.unlockAndUnpin(backend, EXCLUSIVE);
    return next;
  }

  int read(Backend backend) {
    buffer.pin(backend);
    return readAndUnpin(backend);
  }

  int readAndUnpin(Backend backend) {
    buffer.lock(backend, SHARED);
    int read = updates.get();
    buffer.unlockAndUnpin(backend, SHARED);
    return read;
  }

  void beginWritingOut(Backend backend) {
    buffer.pin(backend);
    buffer.lockToWriteOut(backend);
  }

  /** Only share-exclusive mode keeps two of these apart. */
  void endWritingOut(Backend backend) {
    int before = updates.get();
    writes.set(writes.get() + 1);
    requireEqual("P6", "the count at the end of a write to disk", updates.get(), before);
    buffer.unlockAfterWritingOut(backend);
    buffer.unpin(backend);
  }

  void checkAtRest(int expectedUpdates, int expectedWrites) {
    requireEqual("P6", "the count of updates", updates.get(), expectedUpdates);
    requireEqual("P6", "the count of writes to disk", writes.get(), expectedWrites);
    buffer.checkAtRest();
  }
}
