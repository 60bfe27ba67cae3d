package org.lockbench.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.lockbench.catalog.Catalog;
import org.lockbench.catalog.Subject;

/** The six patches, before against after, on one thread and on all CPUs. */
public final class Tour {
  public static final String COMMAND = "tour";

  private static final List<String> SUBJECTS =
      List.of("freelist", "mapping", "pgxact", "pin", "clog", "procarray");

  private Tour() {}

  public static List<Cell> cells(Catalog catalog) {
    List<Cell> cells = new ArrayList<>();
    for (String name : SUBJECTS) {
      Subject<?> subject = catalog.subject(name);
      List<String> variants = List.of(subject.before(), subject.after());
      cells.addAll(
          new Sweep(List.of(subject), variants, Sweep.defaultThreads(), Map.of()).cells(catalog));
    }
    return cells;
  }
}
