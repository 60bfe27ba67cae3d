package org.lockbench.readmostly;

import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/** A record in shared memory. */
final class SharedWords extends SharedRecord implements Words {
  static final String REGION = "record";

  SharedWords(Address address) {
    super(address);
  }

  static SharedWords allocate(SharedMemory memory, int words) {
    return new SharedWords(memory.allocate(REGION, after(new Struct("Record"), words)));
  }

  /** The layout of a record that follows a header. */
  static Struct after(Struct header, int words) {
    Struct struct = header.extend(header.name());
    struct.field("words", words * Integer.BYTES);
    return struct;
  }

  @Override
  public int get(int index) {
    return getOpaque(index);
  }

  @Override
  public int scan(int index) {
    return getPlain(index);
  }

  @Override
  public void set(int index, int value) {
    setOpaque(index, value);
  }
}
