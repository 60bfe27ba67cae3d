package org.lockbench.spinlock;

import org.lockbench.shmem.SharedMemory;

/** Before c01c25fb: every retry swaps, and so takes the line away from the holder. */
public final class TasSpinLock extends SharedSpinLock {
  public TasSpinLock(SharedMemory memory) {
    super(newCell(memory));
  }

  @Override
  public boolean tasSpin() {
    return tas();
  }
}
