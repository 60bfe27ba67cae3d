package org.lockbench.procarray;

import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/** One of version 14's gap-free arrays, with a word for each connected backend. */
final class DenseArray extends SharedRecord {
  DenseArray(SharedMemory memory, String name, int slots) {
    super(memory.allocate("ProcGlobal." + name, element(name), slots, Integer.BYTES).start());
  }

  private static Struct element(String name) {
    Struct struct = new Struct(name + "[]");
    struct.field(name);
    return struct;
  }

  /** Opaque: read once while its owner may write. The locks order what must be ordered. */
  int get(int offset) {
    return getOpaque(offset);
  }

  void set(int offset, int value) {
    setOpaque(offset, value);
  }

  /** Acquire: pairs with {@link #publish}. */
  int getPublished(int offset) {
    return getAcquire(offset);
  }

  /** Release: pairs with {@link #getPublished}, for a count of elements just filled. */
  void publish(int offset, int value) {
    setRelease(offset, value);
  }
}
