package org.lockbench.run;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.catalog.internal.Patch;

/** The six patches, before against after: on one thread, on all CPUs and in a crowd. */
public final class Tour {
  public static final String COMMAND = "tour";

  private static final int CROWD_PER_CPU = 8;

  /** The most that the default buffer pool has room for. */
  private static final int LARGEST_CROWD = 256;

  private Tour() {}

  public static List<Cell> cells(Catalog catalog) {
    return cells(catalog, Pace.cpus());
  }

  /** For a run that may use only this many CPUs. */
  public static List<Cell> cells(Catalog catalog, int cpus) {
    List<Cell> cells = new ArrayList<>();
    for (Subject<?> subject : stops(catalog)) {
      Patch patch = Patch.of(subject).orElseThrow();
      List<String> variants = List.of(subject.before(), subject.after());
      cells.addAll(
          new Sweep(List.of(subject), variants, threadCounts(cpus), patch.parameters())
              .cells(catalog));
    }
    return cells;
  }

  private static List<Subject<?>> stops(Catalog catalog) {
    return catalog.subjects().stream()
        .filter(subject -> Patch.of(subject).isPresent())
        .sorted(Comparator.comparingInt(subject -> Patch.of(subject).orElseThrow().stop()))
        .toList();
  }

  /** One thread, all CPUs, and a crowd in which queues form. */
  static List<Integer> threadCounts(int cpus) {
    int crowd = Math.max(cpus, Math.min(CROWD_PER_CPU * cpus, LARGEST_CROWD));
    return Stream.of(1, cpus, crowd).distinct().toList();
  }
}
