package org.lockbench.checks.internal.ordering;

import org.lockbench.shmem.Region;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.Struct;

/** Names a word by its record and field, such as {@code PGPROC[1].lwWaiting}. */
record WordNames(SharedMemory memory) {
  String of(Word word) {
    for (Region region : memory.regions()) {
      long offset = (long) word.index * Integer.BYTES - region.start().offsetInSegment();
      if (region.start().segment().equals(word.segment)
          && offset >= 0
          && offset < (long) region.count() * region.stride()) {
        return region.name()
            + (region.count() == 1 ? "" : "[" + offset / region.stride() + "]")
            + field(region.struct(), (int) (offset % region.stride()));
      }
    }
    return "word " + word.index;
  }

  private static String field(Struct struct, int offset) {
    for (Struct.Field field : struct.fields()) {
      int word = (offset - field.offset()) / Integer.BYTES;
      if (offset >= field.offset() && offset < field.offset() + field.size()) {
        String withoutRemark = field.name().replaceAll(" \\(.*", "");
        return "." + withoutRemark + (word == 0 ? "" : "[" + word + "]");
      }
    }
    return "+" + offset;
  }
}
