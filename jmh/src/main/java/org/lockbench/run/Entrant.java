package org.lockbench.run;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.lockbench.workload.Scenario;

/**
 * The rows that one JVM of a paired run serves: a variant with one choice of parameters, on every
 * number of threads and in every mode. Other parameters would change how its code is compiled.
 */
record Entrant(List<Series> rows) {
  private static final int MOST_COPIES = Integer.getInteger("lockbench.x.copies", 12);

  /** Larger copies would push each other out of the caches, and so change what is measured. */
  private static final long BYTES_OF_COPIES = Long.getLong("lockbench.x.bytes", 4 << 20);

  static List<Entrant> of(List<Series> folder) {
    return folder.stream()
        .collect(groupingBy(Series::params, LinkedHashMap::new, toList()))
        .values()
        .stream()
        .map(Entrant::new)
        .toList();
  }

  String folder() {
    return rows.get(0).cell().folder();
  }

  /** The scenario with the most threads. */
  Scenario widest() {
    return rows.stream().map(Series::scenario).max(comparingInt(Scenario::threads)).orElseThrow();
  }

  /**
   * By thread count. A count that is no longer measured keeps one copy, which is still warmed up, so
   * that the code is compiled in the same way in every set.
   */
  Map<Integer, Integer> copies(List<Series> measured, long sharedBytes) {
    int wanted = (int) Math.max(1, Math.min(MOST_COPIES, BYTES_OF_COPIES / Math.max(1, sharedBytes)));
    Map<Integer, Integer> copies = new TreeMap<>();
    rows.forEach(row -> copies.merge(row.threads(), measured.contains(row) ? wanted : 1, Math::max));
    return copies;
  }

  /** The most that its workloads keep alive. */
  long liveBytes() {
    Map<Integer, Long> byThreads = new TreeMap<>();
    for (Series row : rows) {
      int copies = copies(List.of(row), row.scenario().sharedBytes()).getOrDefault(row.threads(), 1);
      byThreads.put(row.threads(), copies * row.scenario().heapBytes());
    }
    return byThreads.values().stream().mapToLong(Long::longValue).sum();
  }
}
