package org.lockbench.workload;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Set;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Trait;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.workload.internal.Sizing;

/**
 * The memory of one live workload.
 *
 * @param segmentBytes the heap that the shared records' segments take
 * @param objectBytes all else that the build allocated, garbage included
 */
record Footprint(long sharedBytes, long segmentBytes, long objectBytes, long tableEntries) {
  /** G1's region. A segment has whole ones to itself. */
  private static final long MB = 1 << 20;

  /** A check's boxed copy of an entry takes about 100 bytes, and a rival's own entry about 70. */
  private static final long BYTES_PER_TABLE_ENTRY = 192;

  /** At an alignment of 64 bytes, the usual object of 24 or 32 takes two to three times as much. */
  private static final int ALIGNED_OBJECT_GROWTH = 3;

  /** G1 gives an array of over half a region whole ones, so it may take twice its size. */
  private static final int LARGE_ARRAY_GROWTH = 2;

  /** The most regions that grow with a pool. Each may come to waste most of a megabyte. */
  private static final int GROWING_REGIONS = 8;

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
    return new Footprint(
        sharedBytesOf(memory) - Sizing.of(setup).spareBytes(),
        heap,
        Math.max(0, objects),
        Sizing.of(setup).tableEntries());
  }

  /** This one, after {@code steps} more of the step that led to it from {@code smaller}. */
  Footprint grown(Footprint smaller, double steps) {
    long moreShared = growth(smaller.sharedBytes, sharedBytes, steps);
    return new Footprint(
        sharedBytes + moreShared,
        segmentBytes + moreShared + GROWING_REGIONS * MB,
        objectBytes + growth(smaller.objectBytes, objectBytes, steps),
        tableEntries + growth(smaller.tableEntries, tableEntries, steps));
  }

  private static long growth(long from, long to, double steps) {
    return (long) Math.ceil(Math.max(0, to - from) * steps);
  }

  /** See {@link Scenario#heapBytes}. */
  long heapBytes(int threads, Set<Trait> traits) {
    long entries = tableEntries * BYTES_PER_TABLE_ENTRY;
    if (traits.contains(Trait.NEEDS_ALIGNED_OBJECTS)) {
      return wholeMegabytes(segmentBytes + (objectBytes + entries) * ALIGNED_OBJECT_GROWTH);
    }
    // The only large arrays that add up are the backends' own.
    long objects = Math.min(objectBytes * LARGE_ARRAY_GROWTH, objectBytes + threads * MB);
    return wholeMegabytes(segmentBytes + objects + entries);
  }

  private static long sharedBytesOf(SharedMemory memory) {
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
