package org.lockbench.descriptor;

import java.util.Arrays;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.Region;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.Struct;

/** Descriptors back to back in shared memory, each with its content lock inside. */
public final class ArrayLayout implements DescriptorLayout {
  private final Struct struct = SharedDescriptor.HEADER.extend("BufferDesc");
  private final int contentLock;
  private final int lineOffset;

  private ArrayLayout(int extraHeaderBytes, int lockBytes, int lineOffset) {
    if (extraHeaderBytes > 0) {
      struct.field("(wider header)", extraHeaderBytes);
    }
    contentLock = struct.field("content_lock", lockBytes);
    this.lineOffset = lineOffset;
  }

  /** 6150a1b0 on POWER, whose four-byte spinlocks widen both the header and the content lock. */
  public static ArrayLayout packed80() {
    return new ArrayLayout(8, 32, 0);
  }

  /** One descriptor to a line. */
  public static ArrayLayout aligned64() {
    return new ArrayLayout(0, 24, 0);
  }

  /** The right size in the wrong place: every descriptor straddles two lines. */
  public static ArrayLayout unaligned64() {
    return new ArrayLayout(0, 24, 32);
  }

  @Override
  public BufferDescriptor[] allocate(SharedMemory memory, int count, LWLock.Factory contentLocks) {
    Region region = memory.allocate("buffer", struct, count, struct.size(), lineOffset);
    BufferDescriptor[] descriptors = new BufferDescriptor[count];
    Arrays.setAll(
        descriptors,
        id -> {
          Address address = region.at(id);
          return new SharedDescriptor(address, id, contentLocks.create(address.plus(contentLock)));
        });
    return descriptors;
  }
}
