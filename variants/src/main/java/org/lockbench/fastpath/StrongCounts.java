package org.lockbench.fastpath;

import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.List;
import org.lockbench.backend.Backend;
import org.lockbench.hash.HashTable;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;
import org.lockbench.spinlock.TtasSpinLock;

/** {@code FastPathStrongRelationLocks}: the strong locks held or wanted, by their tags' hashes. */
final class StrongCounts extends SharedRecord {
  private static final int PARTITIONS = 1024;

  private static final Struct STRUCT = new Struct("FastPathStrongRelationLockData");
  private static final int MUTEX = STRUCT.field("mutex");
  private static final int COUNTS = STRUCT.field("count", PARTITIONS * Integer.BYTES);

  private final TtasSpinLock mutex;

  StrongCounts(SharedMemory memory) {
    this(memory.allocate("strong counts", STRUCT));
  }

  private StrongCounts(Address address) {
    super(address);
    mutex = new TtasSpinLock(address.plus(MUTEX));
  }

  /**
   * Read without the spinlock. The caller's {@code backendLock} makes a rise visible. Acquire:
   * pairs with a fall in {@link #add}, or a weak locker could miss the strong holder's writes (R1).
   */
  boolean isZero(int hash) {
    return getAcquire(wordOf(hash)) == 0;
  }

  /**
   * Release: pairs with {@link #isZero}. The read is plain, since every writer has the spinlock.
   */
  void add(Backend backend, int hash, int delta) {
    mutex.acquire(backend);
    setRelease(wordOf(hash), getPlain(wordOf(hash)) + delta);
    mutex.release();
  }

  private static int wordOf(int hash) {
    return COUNTS + (hash & (PARTITIONS - 1));
  }

  void checkAtRest(List<Hold> strongHolds) {
    require("R5", mutex.isFree(), "the strong counts' spinlock is still held");
    int[] expected = new int[COUNTS + PARTITIONS];
    strongHolds.forEach(hold -> expected[wordOf(HashTable.hash(hold.tag()))]++);
    for (int word = COUNTS; word < expected.length; word++) {
      requireEqual("R5", "a count of strong locks", getPlain(word), expected[word]);
    }
  }
}
