package org.lockbench.model.engine;

import java.util.List;
import java.util.stream.IntStream;
import org.lockbench.shmem.Region;
import org.lockbench.shmem.Struct;

/** Names a line by its busy records, such as {@code PGXACT 5-9} or {@code buffer 0 state}. */
record LineNames(List<Region> regions) {
  /** One more than the highest word's number. */
  int words() {
    return regions.stream().mapToInt(LineNames::end).max().orElse(0);
  }

  private static int end(Region region) {
    return region.start().id() + region.count() * (region.stride() / Integer.BYTES);
  }

  String of(Line line) {
    int hottest =
        IntStream.range(0, line.transfersByWord.length)
            .reduce(
                0, (one, two) -> line.transfersByWord[two] > line.transfersByWord[one] ? two : one);
    int word = line.firstWord + hottest;
    // No two regions share a line.
    Region region =
        regions.stream()
            .filter(each -> each.start().id() <= word && word < end(each))
            .findFirst()
            .orElseThrow(() -> new IllegalStateException("word " + word + " is in no region"));
    int lowest = Integer.numberOfTrailingZeros(line.wordsInvolved);
    int highest = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(line.wordsInvolved);
    int first = offset(region, line.firstWord + lowest) / region.stride();
    int last = offset(region, line.firstWord + highest) / region.stride();
    if (first < last) {
      return region.name() + " " + first + "-" + last;
    }
    String record = region.count() == 1 ? region.name() : region.name() + " " + first;
    return record + field(region.struct(), offset(region, word) % region.stride());
  }

  private static int offset(Region region, int word) {
    return (word - region.start().id()) * Integer.BYTES;
  }

  private static String field(Struct struct, int offset) {
    return struct.fields().stream()
        .filter(field -> field.offset() <= offset && offset < field.offset() + field.size())
        .map(field -> " " + field.name())
        .findFirst()
        .orElse("");
  }
}
