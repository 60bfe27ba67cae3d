package org.lockbench.buffer;

import org.lockbench.backend.Backend;
import org.lockbench.hash.HashTable;
import org.lockbench.shmem.SharedMemory;

/**
 * A hit takes no partition lock, and so writes no line but the buffer's own. The table only
 * suggests a buffer, and its header decides. Anything else is left to the locked lookup.
 */
public sealed class OptimisticMapping extends PartitionedMapping permits VersionedMapping {
  private static final int PARTITIONS = 128;

  public OptimisticMapping(SharedMemory memory, Pool pool) {
    super(memory, pool, PARTITIONS);
  }

  @Override
  public int pin(Backend backend, long tag) {
    int guess = table.guess(HashTable.hash(tag), tag);
    if (guess >= 0 && HeaderRules.pinIfItHolds(headers, backend, guess, tag)) {
      return guess;
    }
    return super.pin(backend, tag);
  }
}
