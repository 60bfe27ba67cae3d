package org.lockbench.spinlock;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/** A spinlock whose cell is one word of shared memory. */
public abstract class SharedSpinLock extends SharedRecord implements SpinLock, Mutex {
  private static final Struct STRUCT = new Struct("slock_t");
  private static final int CELL = STRUCT.field("lock");

  SharedSpinLock(Address cell) {
    super(cell);
  }

  static Address newCell(SharedMemory memory) {
    return memory.allocate("spinlock", STRUCT);
  }

  @Override
  public final boolean tas() {
    return getAndSet(CELL, 1) == 0;
  }

  /** Opaque: only a hint, since it is the swap that acquires. */
  public final boolean isFree() {
    return getOpaque(CELL) == 0;
  }

  /** Release: pairs with the next holder's swap (S2). */
  @Override
  public final void release() {
    setRelease(CELL, 0);
  }

  @Override
  public final int withLock(Backend backend, CriticalSection section) {
    acquire(backend);
    int result = section.run(backend);
    release();
    return result;
  }
}
