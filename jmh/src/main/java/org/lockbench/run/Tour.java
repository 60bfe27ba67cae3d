package org.lockbench.run;

import java.util.ArrayList;
import java.util.List;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;
import org.lockbench.run.internal.Patch;

/** The six patches, before against after: on one thread, on all CPUs and in a crowd. */
public final class Tour {
  public static final String COMMAND = "tour";

  private Tour() {}

  public static List<Cell> cells(Catalog catalog) {
    return cells(catalog, Pace.cpus());
  }

  /** For a run that may use only this many CPUs. */
  public static List<Cell> cells(Catalog catalog, int cpus) {
    List<Cell> cells = new ArrayList<>();
    for (Patch patch : Patch.ALL) {
      Subject<?> subject = catalog.subject(patch.subject());
      List<String> variants = List.of(subject.before(), subject.after());
      cells.addAll(
          new Sweep(List.of(subject), variants, Patch.threadCounts(cpus), patch.parameters())
              .cells(catalog));
    }
    return cells;
  }
}
