package org.lockbench.checks.fastpath;

import static org.lockbench.fastpath.FastpathSubject.FASTPATH;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.checks.SharedInt;
import org.lockbench.checks.UnderTest;
import org.lockbench.fastpath.RelationLocks;
import org.lockbench.fastpath.RelationMode;
import org.lockbench.hash.SingleSpinlockFreelist;
import org.lockbench.shmem.SharedMemory;

/** The variant under test with two partitions, over a relation that keeps a count twice. */
final class TinyLocks {
  static final int TABLE = 16_384;

  /** Another relation, with no data, in the same group of slots. */
  static final int INDEX = TABLE + 2;

  /** A backend also keeps an entry for each request that failed. */
  private static final int SPARE_ENTRIES = 2;

  private static final int TWO_GROUPS = 32;
  private static final int LOCK_STRIDE = 32;
  private static final int PARTITIONS = 2;

  final RelationLocks locks;
  private final SharedInt count;
  private final SharedInt copy;

  TinyLocks(SharedMemory memory, Backends backends) {
    this(memory, backends, 2 * backends.count());
  }

  TinyLocks(SharedMemory memory, Backends backends, int tableSize) {
    RelationLocks.Settings settings =
        new RelationLocks.Settings(
            backends.count(),
            tableSize + SPARE_ENTRIES,
            TWO_GROUPS,
            UnderTest.factory(LWLOCK),
            SingleSpinlockFreelist::new,
            LOCK_STRIDE,
            PARTITIONS,
            tableSize);
    locks = UnderTest.factory(FASTPATH).create(memory, settings);
    count = new SharedInt(memory, "count");
    copy = new SharedInt(memory, "copy");
  }

  /** Locks the table, reads its count and ends the transaction. */
  int read(Backend backend, RelationMode mode) {
    locks.acquire(backend, TABLE, mode);
    return readAndEnd(backend);
  }

  int readAndEnd(Backend backend) {
    int read = readLocked();
    locks.releaseAll(backend);
    return read;
  }

  /** Locks the table, adds one to its count and ends the transaction. Returns the new count. */
  int write(Backend backend, RelationMode mode) {
    locks.acquire(backend, TABLE, mode);
    int written = writeLocked();
    locks.releaseAll(backend);
    return written;
  }

  int readLocked() {
    int read = count.get();
    requireEqual("R1", "the copy that a reader sees", copy.get(), read);
    return read;
  }

  int writeLocked() {
    int next = count.get() + 1;
    count.set(next);
    copy.set(next);
    return next;
  }

  void checkAtRest(int writes) {
    requireEqual("R1", "the count of writes", readLocked(), writes);
    requireEqual("R2", "the number of locks left", locks.checkAtRest(), 0);
  }
}
