package org.lockbench.fastpath;

import org.lockbench.backend.Backend;
import org.lockbench.hash.Elements;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * The fields of PGPROC that belong to the shared table. Plain: the partition lock of the awaited
 * LOCK guards the wait's fields, and each partition lock guards its own list.
 */
final class LockProc extends SharedRecord {
  private static final int LIST_WORDS = 4;

  private static final Struct WAIT = new Struct("PGPROC locks");
  private static final int NEXT_WAITER = WAIT.field("links");
  private static final int WAITING = WAIT.field("waitStatus");
  private static final int PROCLOCK = WAIT.field("waitProcLock");
  private static final int MODE = WAIT.field("waitLockMode");
  private static final int LISTS = WAIT.size() / Integer.BYTES;

  private LockProc(Address address, int partitions) {
    super(address);
    for (int partition = 0; partition < partitions; partition++) {
      setFirstProclock(partition, Elements.NONE);
    }
  }

  static LockProc[] allocate(SharedMemory memory, int backends, int partitions) {
    Struct struct = WAIT.extend(WAIT.name());
    struct.field("myProcLocks", partitions * LIST_WORDS * Integer.BYTES);
    return memory
        .allocatePadded(struct.name(), struct, backends)
        .map(address -> new LockProc(address, partitions))
        .toArray(LockProc[]::new);
  }

  int firstProclock(int partition) {
    return getPlain(LISTS + partition * LIST_WORDS);
  }

  void setFirstProclock(int partition, int proclock) {
    setPlain(LISTS + partition * LIST_WORDS, proclock);
  }

  void startWaiting(int proclock, RelationMode mode) {
    setNextWaiter(Backend.NONE);
    setPlain(PROCLOCK, proclock);
    setPlain(MODE, mode.number);
    setPlain(WAITING, 1);
  }

  int nextWaiter() {
    return getPlain(NEXT_WAITER);
  }

  void setNextWaiter(int slot) {
    setPlain(NEXT_WAITER, slot);
  }

  int awaitedProclock() {
    return getPlain(PROCLOCK);
  }

  RelationMode awaitedMode() {
    return RelationMode.numbered(getPlain(MODE));
  }

  /**
   * Release: pairs with {@link #sleep}, which a stray post can end before this one arrives (R1).
   */
  void wake(Backend waiter) {
    setRelease(WAITING, 0);
    waiter.postSemaphore();
  }

  /** {@code ProcSleep}. It always takes one permit, because {@link #wake} always posts one (B2). */
  void sleep(Backend backend) {
    int absorbed = -1;
    do {
      backend.awaitSemaphore();
      absorbed++;
    } while (getAcquire(WAITING) != 0);
    backend.repostAbsorbed(absorbed);
  }
}
