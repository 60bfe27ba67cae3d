package org.lockbench.buffer;

import org.lockbench.shmem.SharedMemory;

/** What changed in the pool between releases without being the subject of a comparison. */
public enum Generation {
  /** Two LWLocks of the main array share a line, and I/O is awaited on an LWLock. */
  UP_TO_9_5,
  /** From 6150a1b0 each LWLock of the main array has a padded line. */
  FROM_9_6,
  /** From d87251048 I/O is awaited on a condition variable. */
  FROM_14;

  /** Bytes between the LWLocks of the main array, such as those of a table's partitions. */
  public int lockStride() {
    return this == UP_TO_9_5 ? BufferPool.LWLOCK_STRIDE : SharedMemory.PADDED_LINE;
  }
}
