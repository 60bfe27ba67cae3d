package org.lockbench.descriptor;

import java.util.Arrays;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.Region;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.Struct;

/** Before 6150a1b0 a descriptor only pointed to its content lock, so a visit wrote two lines. */
final class SeparateLocksLayout implements DescriptorLayout {
  /** The main array gave each buffer two LWLocks of 32 bytes, the other being for its I/O. */
  private static final int LOCK_STRIDE = 64;

  private static final Struct STRUCT = SharedDescriptor.HEADER.extend("BufferDesc");

  static {
    STRUCT.field("(pointers to its LWLocks)", 24);
  }

  @Override
  public BufferDescriptor[] allocate(SharedMemory memory, int count, LWLock.Factory contentLocks) {
    Region region = memory.allocate("buffer", STRUCT, count, STRUCT.size());
    LWLock[] locks = contentLocks.allocate(memory, "content lock", count, LOCK_STRIDE);
    BufferDescriptor[] descriptors = new BufferDescriptor[count];
    Arrays.setAll(descriptors, id -> new SharedDescriptor(region.at(id), id, locks[id]));
    return descriptors;
  }
}
