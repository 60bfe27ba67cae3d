package org.lockbench.buffer;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;

import java.util.Map;
import org.lockbench.backend.Backend;
import org.lockbench.hash.Elements;
import org.lockbench.hash.Freelists;
import org.lockbench.hash.HashTable;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.InvariantViolation;
import org.lockbench.shmem.SharedMemory;

/** {@code buf_table.c}: the table from tags to buffers, and its partition locks. */
final class BufferTable {
  /** A {@code HASHELEMENT} and a {@code BufferLookupEnt}. */
  static final int ELEMENT_BYTES = 40;

  private final HashTable table;
  private final LWLock[] partitionLocks;

  BufferTable(SharedMemory memory, Mapping.Pool pool, int partitions) {
    Freelists.Settings settings =
        new Freelists.Settings(pool.backends(), partitions, pool.lwlocks());
    // Up to version 15 an eviction inserts before it deletes, and one can be under way in each
    // partition.
    int capacity = pool.headers().count() + partitions;
    table = new HashTable(memory, "mapping", capacity, ELEMENT_BYTES, pool.freelists(), settings);
    partitionLocks =
        pool.lwlocks().allocate(memory, "mapping partition", partitions, pool.lockStride());
  }

  LWLock partitionLock(int hash) {
    return partitionLocks[table.partition(hash)];
  }

  /** Lower index first, or two evictions in opposite directions would deadlock. */
  void lockBoth(Backend backend, int oldHash, int newHash) {
    int first = Math.min(table.partition(oldHash), table.partition(newHash));
    int second = Math.max(table.partition(oldHash), table.partition(newHash));
    partitionLocks[first].acquire(backend, EXCLUSIVE);
    if (second != first) {
      partitionLocks[second].acquire(backend, EXCLUSIVE);
    }
  }

  /** Keeps the new partition, even if it is the old one too. */
  void unlockOld(Backend backend, int oldHash, int newHash) {
    if (table.partition(oldHash) != table.partition(newHash)) {
      partitionLock(oldHash).release(backend, EXCLUSIVE);
    }
  }

  void unlockBoth(Backend backend, int oldHash, int newHash) {
    unlockOld(backend, oldHash, newHash);
    partitionLock(newHash).release(backend, EXCLUSIVE);
  }

  /** The tag's buffer, or {@link Sweep#NONE}. */
  int lookup(int hash, long tag) {
    int element = table.find(hash, tag);
    return element == Elements.NONE ? Sweep.NONE : table.value(element);
  }

  /** Without the lock: a buffer that may or may not be the tag's, or a negative number. */
  int guess(int hash, long tag) {
    return table.guessValue(hash, tag);
  }

  /** Maps the tag and returns {@link Sweep#NONE}, or returns the buffer that it has already. */
  int insert(Backend backend, int hash, long tag, int buffer) {
    int element = table.enterReserved(backend, hash, tag);
    if (element == Elements.NONE) {
      throw new InvariantViolation("H4", "the mapping table's freelist has stranded its elements");
    }
    if (table.value(element) != HashTable.UNSET) {
      return table.value(element);
    }
    table.setValue(element, buffer);
    return Sweep.NONE;
  }

  void delete(Backend backend, int hash, long tag) {
    InvariantViolation.require("M2", table.remove(backend, hash, tag), "a tag has no mapping");
  }

  /** Checks the table and its locks, and returns the mappings. */
  Map<Long, Integer> checkAtRest() {
    for (LWLock partitionLock : partitionLocks) {
      partitionLock.checkAtRest();
    }
    return table.checkAtRest();
  }
}
