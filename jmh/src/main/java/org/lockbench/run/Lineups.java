package org.lockbench.run;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.lockbench.internal.UsageException;

/** Decides which JVMs are alive together, so that they fit into the machine's memory. */
final class Lineups {
  private static final long MEGABYTE = 1 << 20;

  /** Room for JMH, the class data and a young generation. */
  private static final long SPARE_HEAP = 128 * MEGABYTE;

  /** What a JVM takes besides its workloads, if its variant fills the young generation. */
  private static final long BYTES_OF_A_JVM = 200 * MEGABYTE;

  private static final int MOST_JVMS = 16;

  private Lineups() {}

  /** One size for all, so that no variant has more room than its rival. */
  static long heapBytes(List<Entrant> entrants) {
    long live = entrants.stream().mapToLong(Entrant::liveBytes).max().orElse(0);
    long step = 64 * MEGABYTE;
    return SPARE_HEAP + (live * 3 / 2 + step - 1) / step * step;
  }

  /**
   * Rivals are always in one set. Others join them while there is room, so that they too can be
   * compared in pairs afterwards.
   */
  static List<List<Entrant>> of(List<Entrant> all, List<Entrant> due, Questions questions) {
    List<List<Entrant>> sets = new ArrayList<>();
    List<Entrant> set = new ArrayList<>();
    for (List<Entrant> group : questions.rivals(all)) {
      List<Entrant> rivals = group.stream().filter(due::contains).toList();
      if (!set.isEmpty()
          && (set.size() + rivals.size() > MOST_JVMS
              || bytes(set) + bytes(rivals) > memory() / 2)) {
        sets.add(set);
        set = new ArrayList<>();
      }
      set.addAll(rivals);
    }
    if (!set.isEmpty()) {
      sets.add(set);
    }
    return sets;
  }

  static void requireRoom(List<Entrant> entrants, Questions questions) {
    for (List<Entrant> rivals : questions.rivals(entrants)) {
      if (rivals.size() > 1 && bytes(rivals) > memory()) {
        throw new UsageException(
            ("%s JVMs of %s would need %s MB together, and there are %s; name fewer --variants, or"
                    + " add --unpaired")
                .formatted(
                    rivals.size(),
                    rivals.get(0).widest().subject(),
                    bytes(rivals) / MEGABYTE,
                    memory() / MEGABYTE));
      }
    }
  }

  private static long bytes(List<Entrant> entrants) {
    return entrants.stream().mapToLong(entrant -> BYTES_OF_A_JVM + entrant.liveBytes()).sum();
  }

  static long memory() {
    return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
  }
}
