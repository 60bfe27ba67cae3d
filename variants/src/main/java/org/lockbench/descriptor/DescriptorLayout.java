package org.lockbench.descriptor;

import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.SharedMemory;

/** The {@code descriptor} subject: where in memory a pool's descriptors lie. */
public interface DescriptorLayout {
  /** Descriptors with every field zero and a free content lock. */
  BufferDescriptor[] allocate(SharedMemory memory, int count, LWLock.Factory contentLocks);
}
