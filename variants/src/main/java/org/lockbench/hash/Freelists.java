package org.lockbench.hash;

import java.util.function.IntConsumer;
import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.SharedMemory;

/**
 * The {@code freelist} subject: where a table keeps its unused elements. Whoever takes or gives one
 * holds the lock of the hash's partition exclusively.
 */
public interface Freelists {
  /** An element for a key with this hash, or {@link Elements#NONE} if none was found. */
  int take(Backend backend, int hash);

  /** Takes back the element of a removed key, which had this hash. */
  void give(Backend backend, int hash, int element);

  /** Shows {@code free} every free element, for H1, and checks H2 against the live keys' hashes. */
  void checkAtRest(IntConsumer free, int[] liveHashes);

  /** Makes freelists that hold all of {@code elements}. */
  interface Factory {
    Freelists create(SharedMemory memory, Elements elements, Settings settings);
  }

  /**
   * What a variant may depend on.
   *
   * @param backends how many use the table, in slots from 0
   * @param partitions how many locks divide the table; a hash's low bits choose one
   * @param shards PN, the number of global lists of {@code sharded}
   * @param batch AN, the number of elements that {@code sharded} moves at a time
   * @param cacheSize the most elements that {@code backend-cache} keeps for each backend
   */
  record Settings(
      int backends, int partitions, LWLock.Factory lwlocks, int shards, int batch, int cacheSize) {
    public static final int DEFAULT_CACHE_SIZE = 512;
    public static final int MAX_PARTITIONS = 1 << 16;

    public Settings {
      requirePartitions(partitions);
      if (shards < 1 || batch < 1) {
        throw new IllegalArgumentException(
            "PN and AN must be at least 1, not " + shards + " and " + batch);
      }
      if (backends < 1 || cacheSize < 1) {
        throw new IllegalArgumentException(
            "a table cannot have " + backends + " backends that cache " + cacheSize + " elements");
      }
    }

    /** With the middle PN and AN of those that the freelist thread tried. */
    public Settings(int backends, int partitions, LWLock.Factory lwlocks) {
      this(backends, partitions, lwlocks, 8, 4, DEFAULT_CACHE_SIZE);
    }

    /** Returns its argument, if that is a possible number of partitions. */
    public static int requirePartitions(int partitions) {
      if (Integer.bitCount(partitions) != 1 || partitions < 1 || partitions > MAX_PARTITIONS) {
        throw new IllegalArgumentException(
            "partitions must be a power of two up to " + MAX_PARTITIONS + ", not " + partitions);
      }
      return partitions;
    }
  }
}
