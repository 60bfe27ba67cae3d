package org.lockbench.hash;

import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * {@code HASHHDR}, whose mask every lookup reads. Up to 9.5 it begins with the one freelist, so
 * that each insertion and removal can take the mask's line from all the readers. Plain: the mask is
 * set before any backend starts.
 */
final class HashHeader extends SharedRecord {
  private static final Struct STRUCT = FreeList.STRUCT.extend("HASHHDR");

  static {
    STRUCT.field("dsize, nsegs", 16);
  }

  private static final int MASK = STRUCT.field("max_bucket, high_mask, low_mask", 12);

  /** Where the freelist lies, if it is here. */
  final Address start;

  private HashHeader(Address start) {
    super(start);
    this.start = start;
  }

  static HashHeader allocate(SharedMemory memory, String name, int lineOffset) {
    return new HashHeader(memory.allocate(name, STRUCT, 1, STRUCT.size(), lineOffset).start());
  }

  void setBucketCount(int count) {
    setPlain(MASK, count - 1);
  }

  /** {@code calc_bucket}. */
  int bucketOf(int hash) {
    return hash & getPlain(MASK);
  }
}
