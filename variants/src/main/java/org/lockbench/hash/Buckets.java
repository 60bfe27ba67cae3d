package org.lockbench.hash;

import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * The heads of a table's chains. Plain: a bucket belongs to one partition, whose lock guards it.
 */
final class Buckets extends SharedRecord {
  private static final Struct STRUCT = new Struct("HASHBUCKET");
  private static final int HEAD = STRUCT.field("head", 8);
  private static final int STRIDE_WORDS = STRUCT.size() / Integer.BYTES;

  private final int count;

  Buckets(SharedMemory memory, String name, int count) {
    super(memory.allocate(name, STRUCT, count, STRUCT.size()).start());
    this.count = count;
    for (int bucket = 0; bucket < count; bucket++) {
      setHead(bucket, Elements.NONE);
    }
  }

  int count() {
    return count;
  }

  int head(int bucket) {
    return getPlain(bucket * STRIDE_WORDS + HEAD);
  }

  /** Opaque: a hint for a reader without the lock, who verifies what it finds. */
  int peekHead(int bucket) {
    return getOpaque(bucket * STRIDE_WORDS + HEAD);
  }

  void setHead(int bucket, int element) {
    setPlain(bucket * STRIDE_WORDS + HEAD, element);
  }
}
