package org.lockbench.run;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import org.lockbench.benchmarks.internal.Launcher;
import org.lockbench.workload.Scenario;

/**
 * The rows that one JVM of a paired run serves: a variant with one choice of parameters, on every
 * number of threads and in every mode. Other parameters would change how its code is compiled.
 */
record Entrant(List<Series> rows) {
  private static final int MOST_COPIES = 30;

  /** One thread moves no line between cores, so its luck matters less. */
  private static final int COPIES_FOR_ONE_THREAD = 5;

  /** A crowd has few turns, and each copy's backends must learn in them how long to spin. */
  private static final int COPIES_FOR_A_CROWD = 2;

  /** More would push each other out of the last cache, and so change what is measured. */
  private static final long BYTES_OF_COPIES = 8 << 20;

  static List<Entrant> of(List<Series> folder) {
    return folder.stream()
        .collect(groupingBy(Series::params, LinkedHashMap::new, toList()))
        .values()
        .stream()
        .map(Entrant::new)
        .toList();
  }

  boolean serves(Step step) {
    return rows.contains(step.series());
  }

  Launcher launcher() {
    return rows.get(0).launcher();
  }

  String folder() {
    return rows.get(0).cell().folder();
  }

  /** The scenario with the most threads. */
  Scenario widest() {
    return rows.stream().map(Series::scenario).max(comparingInt(Scenario::threads)).orElseThrow();
  }

  /** How many copies of a workload its turns rotate over. */
  static int copies(Scenario scenario, int cpus) {
    int most =
        scenario.threads() == 1
            ? COPIES_FOR_ONE_THREAD
            : scenario.threads() > cpus ? COPIES_FOR_A_CROWD : MOST_COPIES;
    // The larger the workload, the smaller its share of those.
    long fit = BYTES_OF_COPIES / Math.max(1, scenario.sharedBytes());
    return (int) Math.max(1, most * Math.min(fit, MOST_COPIES) / MOST_COPIES);
  }

  /** The most that its workloads keep alive at one time. Fewer CPUs never need more copies. */
  long liveBytes() {
    return rows.stream()
        .map(Series::scenario)
        .mapToLong(scenario -> copies(scenario, Pace.cpus()) * scenario.heapBytes())
        .max()
        .orElse(0);
  }
}
