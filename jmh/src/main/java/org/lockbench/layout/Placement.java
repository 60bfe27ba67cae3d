package org.lockbench.layout;

import static org.lockbench.shmem.SharedMemory.CACHE_LINE;
import static org.lockbench.shmem.SharedMemory.PADDED_LINE;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.lockbench.shmem.ObjectRegion;
import org.lockbench.shmem.Region;
import org.lockbench.shmem.SharedMemory;

/** Refuses to measure shared records that are not where their variants say. */
public final class Placement {
  /** These make every segment humongous, so that it starts on a page and never moves. */
  public static final List<String> SEGMENT_FLAGS =
      List.of("-XX:+UseG1GC", "-XX:G1HeapRegionSize=1m");

  /** Starts every object on a cache line. */
  public static final String OBJECT_FLAG = "-XX:ObjectAlignmentInBytes=" + CACHE_LINE;

  private static final String REGION_BYTES = Integer.toString(1 << 20);

  private Placement() {}

  /** Memory for measuring in this JVM. */
  public static SharedMemory newMemory() {
    return SharedMemory.aligned(Heap.intArrayBaseOffset());
  }

  /** Throws, naming the JVM flag that is missing, unless every record is in its place. */
  public static void require(SharedMemory memory) {
    String segmentFlags = String.join(" ", SEGMENT_FLAGS);
    // Another collector may align a segment by luck, and move it in the middle of an iteration.
    if (!hasSegmentFlags()) {
      throw misplaced("this JVM may move shared memory within its cache lines", segmentFlags);
    }
    for (Region region : memory.regions()) {
      long offset = Heap.addressOf(region.start()) % PADDED_LINE;
      if (offset != region.lineOffset()) {
        throw misplaced(region.name() + " starts " + offset + " bytes into a line", segmentFlags);
      }
    }
    for (ObjectRegion region : memory.objectRegions()) {
      if (!Heap.alignsObjects() || !region.objects().stream().allMatch(Placement::startsLine)) {
        throw misplaced(region.name() + " objects may straddle cache lines", OBJECT_FLAG);
      }
      if (!region.objects().stream().allMatch(object -> Heap.sizeOf(object) == CACHE_LINE)) {
        throw misplaced(
            region.name() + " objects are not " + CACHE_LINE + " bytes",
            OBJECT_FLAG + " -XX:+UseCompressedOops");
      }
    }
  }

  private static boolean hasSegmentFlags() {
    HotSpotDiagnosticMXBean jvm =
        ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
    return Boolean.parseBoolean(jvm.getVMOption("UseG1GC").getValue())
        && jvm.getVMOption("G1HeapRegionSize").getValue().equals(REGION_BYTES);
  }

  private static boolean startsLine(Object object) {
    return Heap.addressOf(object) % CACHE_LINE == 0;
  }

  private static IllegalStateException misplaced(String finding, String flags) {
    return new IllegalStateException("wrong alignment: " + finding + "; the JVM needs " + flags);
  }
}
