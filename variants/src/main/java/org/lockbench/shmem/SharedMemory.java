package org.lockbench.shmem;

import java.util.ArrayList;
import java.util.List;

/** Hands out zeroed shared records. Allocate from one thread, before the backends start. */
public final class SharedMemory {
  /** Bytes in a cache line on x86 and most Arm cores. */
  public static final int CACHE_LINE = 64;

  /** PostgreSQL's alignment: POWER's line, and the pair of lines that x86 fetches together. */
  public static final int PADDED_LINE = 128;

  /** With its header this fills one G1 region of 1 MB, and anything above half is humongous. */
  private static final int SEGMENT_BYTES = (1 << 20) - PADDED_LINE;

  private static final int MAX_BYTES = 1 << 30;
  private static final int COMPACT = -1;

  private final int arrayBaseOffset;
  private final List<Region> regions = new ArrayList<>();
  private final List<ObjectRegion> objectRegions = new ArrayList<>();
  private int[] segment = new int[0];
  private int segmentUsed;
  private int totalBytes;

  private SharedMemory(int arrayBaseOffset) {
    this.arrayBaseOffset = arrayBaseOffset;
  }

  /** Memory for tests: as small as it can be, with records anywhere in a line. */
  public static SharedMemory compact() {
    return new SharedMemory(COMPACT);
  }

  /**
   * Memory for measuring, in which no two regions share a padded line. Positions hold under {@code
   * -XX:+UseG1GC -XX:G1HeapRegionSize=1m}, where every segment starts on a page and stays there.
   *
   * @param arrayBaseOffset bytes from the start of an {@code int[]} to its first element in this
   *     JVM
   */
  public static SharedMemory aligned(int arrayBaseOffset) {
    return new SharedMemory(toWords(arrayBaseOffset) * Integer.BYTES);
  }

  /** One record on lines of its own. */
  public Address allocate(String name, Struct struct) {
    return allocate(name, struct, 1, struct.size()).at(0);
  }

  /** Records that each have whole padded lines to themselves. */
  public Region allocatePadded(String name, Struct struct, int count) {
    boolean padded = arrayBaseOffset != COMPACT;
    return allocate(name, struct, count, padded ? (int) roundUp(struct.size()) : struct.size());
  }

  /** Records {@code stride} bytes apart, the first at the start of a line. */
  public Region allocate(String name, Struct struct, int count, int stride) {
    return allocate(name, struct, count, stride, 0);
  }

  /** Records {@code stride} bytes apart, the first {@code lineOffset} bytes into a line. */
  public Region allocate(String name, Struct struct, int count, int stride, int lineOffset) {
    if (count < 0 || toWords(stride) < toWords(struct.size())) {
      throw new IllegalArgumentException(
          count + " records of " + struct.size() + " bytes cannot lie " + stride + " bytes apart");
    }
    long bytes = lineOffset + (long) count * stride;
    if (totalBytes + roundUp(bytes) > MAX_BYTES) {
      throw new IllegalArgumentException(name + " would take shared memory past its 1 GB limit");
    }
    Address start = reserve((int) bytes).plus(toWords(lineOffset));
    Region region = new Region(name, struct, count, stride, lineOffset, start);
    regions.add(region);
    return region;
  }

  /** Everything allocated so far, in order. */
  public List<Region> regions() {
    return List.copyOf(regions);
  }

  /** Notes records that the JVM placed, so that their positions are checked too. */
  public void register(ObjectRegion region) {
    objectRegions.add(region);
  }

  public List<ObjectRegion> objectRegions() {
    return List.copyOf(objectRegions);
  }

  private Address reserve(int bytes) {
    int padded = (int) roundUp(bytes);
    int id = toWords(totalBytes);
    totalBytes += padded;
    if (arrayBaseOffset == COMPACT) {
      return new Address(new int[toWords(bytes)], 0, id);
    }
    if (segmentUsed + padded > segment.length * Integer.BYTES) {
      // Skip the line of the array's header, which every bounds check reads.
      segmentUsed = PADDED_LINE - arrayBaseOffset;
      segment = new int[toWords(Math.max(SEGMENT_BYTES, segmentUsed + padded))];
    }
    Address start = new Address(segment, toWords(segmentUsed), id);
    segmentUsed += padded;
    return start;
  }

  private static long roundUp(long bytes) {
    return (bytes + PADDED_LINE - 1) / PADDED_LINE * PADDED_LINE;
  }

  static int toWords(int bytes) {
    if (bytes < 0 || bytes % Integer.BYTES != 0) {
      throw new IllegalArgumentException(bytes + " bytes is not a whole number of 4-byte words");
    }
    return bytes / Integer.BYTES;
  }
}
