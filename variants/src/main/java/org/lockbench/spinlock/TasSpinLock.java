package org.lockbench.spinlock;

import org.lockbench.shmem.SharedMemory;

/** x86-64 before b03d196b: every retry swaps, and so takes the line away from the holder. */
public final class TasSpinLock extends SharedSpinLock {
  public TasSpinLock(SharedMemory memory) {
    super(newCell(memory));
  }

  @Override
  public boolean tasSpin() {
    return tas();
  }
}
