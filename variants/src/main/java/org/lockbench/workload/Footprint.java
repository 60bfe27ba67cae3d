package org.lockbench.workload;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.lockbench.catalog.Trait;
import org.lockbench.shmem.SharedMemory;

/** The memory of one live workload. {@link Scenario} defines the two figures. */
record Footprint(long heapBytes, long sharedBytes) {
  /** G1's region. A segment has whole ones to itself. */
  private static final long MB = 1 << 20;

  /** A check's boxed copy of an entry takes about 100 bytes, and a rival's own entry about 70. */
  private static final long BYTES_PER_TABLE_ENTRY = 192;

  /** At an alignment of 64 bytes, the usual object of 24 or 32 takes two to three times as much. */
  private static final int ALIGNED_OBJECT_GROWTH = 3;

  /** G1 gives an array of over half a region whole ones, so it may take twice its size. */
  private static final int LARGE_ARRAY_GROWTH = 2;

  /**
   * Sizes up a workload that was built in aligned memory.
   *
   * @param allocated all that the build allocated, garbage included
   */
  static Footprint of(Setup setup, long allocated) {
    SharedMemory memory = setup.memory();
    long[] segments =
        memory.regions().stream()
            .map(region -> (int[]) region.start().segment())
            .distinct()
            .mapToLong(words -> (long) words.length * Integer.BYTES)
            .toArray();
    long objects = allocated;
    long heap = 0;
    for (long segment : segments) {
      objects -= segment;
      heap += wholeMegabytes(segment + SharedMemory.CACHE_LINE);
    }
    objects = Math.max(0, objects);
    long entries = setup.tableEntries() * BYTES_PER_TABLE_ENTRY;
    if (setup.traits().contains(Trait.NEEDS_ALIGNED_OBJECTS)) {
      heap += (objects + entries) * ALIGNED_OBJECT_GROWTH;
    } else {
      // The only such arrays that add up are the backends' own, one or a few to each.
      heap += Math.min(objects * LARGE_ARRAY_GROWTH, objects + setup.threads() * MB) + entries;
    }
    return new Footprint(wholeMegabytes(heap), sharedBytes(memory));
  }

  private static long sharedBytes(SharedMemory memory) {
    long records =
        memory.regions().stream().mapToLong(each -> (long) each.count() * each.stride()).sum();
    long objects = memory.objectRegions().stream().mapToLong(each -> each.objects().size()).sum();
    return records + objects * SharedMemory.CACHE_LINE;
  }

  private static long wholeMegabytes(long bytes) {
    return (bytes + MB - 1) / MB * MB;
  }

  /** What this thread has allocated, or else the heap in use, on a JVM that does not count. */
  static long allocatedSoFar() {
    if (ManagementFactory.getThreadMXBean() instanceof ThreadMXBean threads
        && threads.isThreadAllocatedMemorySupported()) {
      long allocated = threads.getCurrentThreadAllocatedBytes();
      if (allocated >= 0) {
        return allocated;
      }
    }
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
