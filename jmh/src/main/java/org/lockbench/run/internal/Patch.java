package org.lockbench.run.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.lockbench.catalog.Subject;

/**
 * One stop of the tour.
 *
 * @param change what the patch does, as the end of a sentence that begins "The patch"
 * @param formsGroups whether it works only where backends queue, and so only in a crowd
 * @param parameters those that its mail says it needs; they are never chosen by their scores
 * @param condition the reason for those, or nothing
 */
public record Patch(
    String subject,
    String change,
    boolean formsGroups,
    Map<String, List<String>> parameters,
    String condition) {
  private static final int CROWD_PER_CPU = 8;

  /** The most that the default buffer pool has room for. */
  private static final int LARGEST_CROWD = 256;

  public static final List<Patch> ALL =
      List.of(
          new Patch("freelist", "splits the hash table's one spinlocked freelist into 32", false),
          new Patch(
              "mapping",
              "spreads page lookups over 128 locks instead of 16",
              false,
              Map.of("sweep", List.of("spinlock"), "workingSet", List.of("5.47")),
              "Its mail saw the gain only with the cheaper clock sweep and a pool that misses, so"
                  + " this ran with sweep=spinlock and workingSet=5.47, the mail's scale 3000."),
          new Patch("pgxact", "gives each backend's PGXACT a cache line of its own", false),
          new Patch("pin", "pins a buffer with a compare-and-swap instead of its spinlock", false),
          new Patch(
              "clog", "lets one leader record the commits of all who wait for the lock", true),
          new Patch(
              "procarray",
              "lets one leader end the transactions of all who wait for the lock",
              true));

  private Patch(String subject, String change, boolean formsGroups) {
    this(subject, change, formsGroups, Map.of(), "");
  }

  public static Optional<Patch> of(Subject<?> subject) {
    return ALL.stream().filter(patch -> patch.subject.equals(subject.name())).findFirst();
  }

  /** One thread, all CPUs, and a crowd in which queues form. */
  public static List<Integer> threadCounts(int cpus) {
    int crowd = Math.max(cpus, Math.min(CROWD_PER_CPU * cpus, LARGEST_CROWD));
    return Stream.of(1, cpus, crowd).distinct().toList();
  }
}
