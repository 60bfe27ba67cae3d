package org.lockbench.layout;

import static org.lockbench.shmem.SharedMemory.CACHE_LINE;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lockbench.shmem.ObjectRegion;
import org.lockbench.shmem.Region;
import org.lockbench.shmem.SharedMemory;

/** Where JOL finds an array of records at one moment, in the order of their addresses. */
record LiveRecords(long size, List<Long> addresses) {
  private static final int MAPPED_LINES = 6;

  static Optional<LiveRecords> find(SharedMemory memory, String name) {
    return Stream.concat(
            memory.regions().stream().filter(each -> each.name().equals(name)).map(LiveRecords::of),
            memory.objectRegions().stream()
                .filter(each -> each.name().equals(name))
                .map(LiveRecords::of))
        .findFirst();
  }

  private static LiveRecords of(Region region) {
    return new LiveRecords(region.struct().size(), region.map(Heap::addressOf));
  }

  private static LiveRecords of(ObjectRegion region) {
    List<?> objects = region.objects();
    return new LiveRecords(
        Heap.sizeOf(objects.get(0)), objects.stream().map(Heap::addressOf).sorted().toList());
  }

  boolean hasStride(int stride) {
    return IntStream.range(1, addresses.size())
        .allMatch(index -> addresses.get(index) - addresses.get(index - 1) == stride);
  }

  boolean eachHasItsOwnLine() {
    boolean fit = addresses.stream().allMatch(start -> start % CACHE_LINE + size <= CACHE_LINE);
    long lines = addresses.stream().map(start -> start / CACHE_LINE).distinct().count();
    return fit && lines == addresses.size();
  }

  /** The first few lines, a column to a word, with the number of the record that owns it. */
  String lineMap() {
    StringBuilder map = new StringBuilder();
    long firstLine = addresses.get(0) / CACHE_LINE;
    for (int line = 0; line < MAPPED_LINES; line++) {
      StringBuilder words = new StringBuilder();
      for (int offset = 0; offset < CACHE_LINE; offset += Integer.BYTES) {
        words.append(
            String.format(Locale.ROOT, "%3s", ownerOf((firstLine + line) * CACHE_LINE + offset)));
      }
      map.append("  line ").append(line).append(" |").append(words).append(" |\n");
    }
    return map.toString();
  }

  private String ownerOf(long address) {
    for (int index = 0; index < addresses.size(); index++) {
      if (address >= addresses.get(index) && address < addresses.get(index) + size) {
        return Integer.toString(index);
      }
    }
    return ".";
  }
}
