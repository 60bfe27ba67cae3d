package org.lockbench.checks;

import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * A check's own word of shared memory. The ordering checker sees no race on a Java field, so the
 * data that a variant must guard belongs in one of these.
 */
public final class SharedInt extends SharedRecord {
  private static final Struct STRUCT = new Struct("int");
  private static final int VALUE = STRUCT.field("value");

  /** The name is for traces. */
  public SharedInt(SharedMemory memory, String name) {
    super(memory.allocate(name, STRUCT));
  }

  /** Plain: the variant under test must order it. */
  public int get() {
    return getPlain(VALUE);
  }

  /** Plain: the variant under test must order it. */
  public void set(int value) {
    setPlain(VALUE, value);
  }
}
