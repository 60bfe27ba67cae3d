package org.lockbench.spinlock;

import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;

/** Retries read the cell, and swap only when it looks free. Every other subject embeds this one. */
public final class TtasSpinLock extends SharedSpinLock {
  public TtasSpinLock(SharedMemory memory) {
    super(newCell(memory));
  }

  /** A spinlock in a word of another record. */
  public TtasSpinLock(Address cell) {
    super(cell);
  }

  @Override
  public boolean tasSpin() {
    return isFree() && tas();
  }
}
