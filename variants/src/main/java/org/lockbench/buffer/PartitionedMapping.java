package org.lockbench.buffer;

import static org.lockbench.buffer.Sweep.NONE;
import static org.lockbench.descriptor.BufferState.TAG_VALID;
import static org.lockbench.descriptor.BufferState.has;
import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LockMode.SHARED;

import java.util.Map;
import org.lockbench.backend.Backend;
import org.lockbench.hash.Freelists;
import org.lockbench.hash.HashTable;
import org.lockbench.lwlock.LWLock;
import org.lockbench.pin.BufferHeaders;
import org.lockbench.pin.UsageRule;
import org.lockbench.shmem.SharedMemory;

/** PostgreSQL up to version 15: a lookup shares one partition lock, and an eviction takes two. */
public sealed class PartitionedMapping implements Mapping
    permits OnePartitionMapping, OptimisticMapping {
  final BufferHeaders headers;
  final BufferTable table;
  private final PageReader reader;

  PartitionedMapping(SharedMemory memory, Pool pool, int partitions) {
    headers = pool.headers();
    reader = pool.reader();
    table = new BufferTable(memory, pool, partitions);
  }

  /** With that {@code NUM_BUFFER_PARTITIONS}, a power of two. */
  public static Factory of(int partitions) {
    Freelists.Settings.requirePartitions(partitions);
    return (memory, pool) -> new PartitionedMapping(memory, pool, partitions);
  }

  @Override
  public int pin(Backend backend, long tag) {
    int hash = HashTable.hash(tag);
    LWLock partition = table.partitionLock(hash);
    partition.acquire(backend, SHARED);
    int buffer = table.lookup(hash, tag);
    if (buffer == NONE) {
      partition.release(backend, SHARED);
      return NONE;
    }
    // Until it is pinned, only the partition lock stops the buffer from being retagged (M1).
    boolean valid = headers.pin(backend, buffer, UsageRule.NORMAL);
    partition.release(backend, SHARED);
    return whenValid(backend, buffer, valid);
  }

  @Override
  public int remap(Backend backend, int victim, long tag) {
    // The caller's pin keeps the tag and its flag as they are.
    boolean mapped = has(headers.descriptor(victim).state(), TAG_VALID);
    long oldTag = headers.descriptor(victim).tag();
    int hash = HashTable.hash(tag);
    int oldHash = mapped ? HashTable.hash(oldTag) : hash;
    table.lockBoth(backend, oldHash, hash);

    // First re-check: another backend may have mapped the page since the lookup.
    int existing = table.insert(backend, hash, tag, victim);
    if (existing != NONE) {
      headers.unpin(backend, victim);
      table.unlockOld(backend, oldHash, hash);
      boolean valid = headers.pin(backend, existing, UsageRule.NORMAL);
      table.partitionLock(hash).release(backend, EXCLUSIVE);
      return whenValid(backend, existing, valid);
    }

    // Second re-check: another backend may have pinned or dirtied the victim.
    int state = headers.lockHeader(backend, victim);
    if (!HeaderRules.isStillEvictable(state)) {
      headers.unlockHeader(backend, victim, state, state);
      table.delete(backend, hash, tag);
      table.unlockBoth(backend, oldHash, hash);
      headers.unpin(backend, victim);
      return NONE;
    }

    headers.descriptor(victim).setTag(tag);
    headers.unlockHeader(backend, victim, state, HeaderRules.withUnreadPage(state));
    if (mapped) {
      table.delete(backend, oldHash, oldTag);
    }
    table.unlockBoth(backend, oldHash, hash);
    return whenValid(backend, victim, /* valid= */ false);
  }

  final int whenValid(Backend backend, int buffer, boolean valid) {
    if (!valid) {
      reader.makeValid(backend, buffer);
    }
    return buffer;
  }

  @Override
  public final int lookupAtRest(long tag) {
    return table.lookup(HashTable.hash(tag), tag);
  }

  @Override
  public final Map<Long, Integer> checkAtRest() {
    return table.checkAtRest();
  }
}
