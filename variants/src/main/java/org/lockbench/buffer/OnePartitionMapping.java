package org.lockbench.buffer;

import static org.lockbench.buffer.Sweep.NONE;
import static org.lockbench.descriptor.BufferState.TAG_VALID;
import static org.lockbench.descriptor.BufferState.has;
import static org.lockbench.lwlock.LockMode.EXCLUSIVE;

import org.lockbench.backend.Backend;
import org.lockbench.hash.HashTable;
import org.lockbench.lwlock.LWLock;
import org.lockbench.pin.UsageRule;
import org.lockbench.shmem.SharedMemory;

/** 16 (dad50f677): an eviction unmaps its victim first, so it never holds two partitions (M5). */
final class OnePartitionMapping extends PartitionedMapping {
  private static final int PARTITIONS = 128;

  private final Victims victims;

  OnePartitionMapping(SharedMemory memory, Pool pool) {
    super(memory, pool, PARTITIONS);
    victims = pool.victims();
  }

  @Override
  public int remap(Backend backend, int victim, long tag) {
    // The caller's pin keeps the tag and its flag as they are.
    if (has(headers.descriptor(victim).state(), TAG_VALID) && !invalidate(backend, victim)) {
      headers.unpin(backend, victim);
      return NONE;
    }
    int hash = HashTable.hash(tag);
    LWLock partition = table.partitionLock(hash);
    partition.acquire(backend, EXCLUSIVE);

    // If another backend has mapped the page since the lookup, the victim lost its own for nothing.
    int existing = table.insert(backend, hash, tag, victim);
    if (existing != NONE) {
      headers.unpin(backend, victim);
      victims.free(backend, victim);
      boolean valid = headers.pin(backend, existing, UsageRule.NORMAL);
      partition.release(backend, EXCLUSIVE);
      return whenValid(backend, existing, valid);
    }

    int state = headers.lockHeader(backend, victim);
    headers.descriptor(victim).setTag(tag);
    headers.unlockHeader(backend, victim, state, HeaderRules.withUnreadPage(state));
    partition.release(backend, EXCLUSIVE);
    return whenValid(backend, victim, /* valid= */ false);
  }

  /**
   * {@code InvalidateVictimBuffer}. It fails if another backend has pinned or dirtied the victim.
   */
  private boolean invalidate(Backend backend, int victim) {
    long oldTag = headers.descriptor(victim).tag();
    int oldHash = HashTable.hash(oldTag);
    LWLock oldPartition = table.partitionLock(oldHash);
    oldPartition.acquire(backend, EXCLUSIVE);
    int state = headers.lockHeader(backend, victim);
    boolean evict = HeaderRules.isStillEvictable(state);
    headers.unlockHeader(backend, victim, state, evict ? HeaderRules.withoutPage(state) : state);
    if (evict) {
      table.delete(backend, oldHash, oldTag);
    }
    oldPartition.release(backend, EXCLUSIVE);
    return evict;
  }
}
