package org.lockbench.checks.internal.mutants;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The checks that give the same answer every time. Only those can judge a mutant. */
public interface Checks {
  /** Cheapest first. */
  enum Tool {
    ORDERING,
    SCRIPT,
    LINCHECK
  }

  /**
   * One check of one variant.
   *
   * @param name tells it from all the others
   */
  record Probe(String name, String check, Tool tool, int schedules) {}

  enum Status {
    PASSED,
    WRONG,
    /** The check was skipped, or could not be made. */
    UNKNOWN
  }

  /** How a probe ended. {@code reached} has the numbers of the mutants whose places it ran. */
  record Outcome(Status status, String finding, List<Integer> reached) {}

  /** Workers that keep the mutated classes loaded, for one thread. */
  interface Session extends AutoCloseable {
    Outcome run(Probe probe, int mutant, int schedules);

    @Override
    void close();
  }

  /** By package below {@code org.lockbench}, the subjects that live there. */
  Map<String, List<String>> subjectsByFolder();

  List<Probe> probes(String subject);

  Session open(Path mutatedClasses);
}
