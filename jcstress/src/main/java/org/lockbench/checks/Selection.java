package org.lockbench.checks;

import java.util.List;

/**
 * What the user asked for. An empty list or name selects everything.
 *
 * @param bug one seeded bug to try alone, or {@link #ALL_BUGS} to try them all with the rest
 */
record Selection(
    List<String> subjects, List<String> variants, List<String> checks, String bug, boolean deep) {
  static final String ALL_BUGS = "all";

  static boolean includes(List<String> selected, String name) {
    return selected.isEmpty() || selected.contains(name);
  }

  boolean isOneBug() {
    return !bug.isEmpty() && !bug.equals(ALL_BUGS);
  }

  /** Whether each selected variant gets all its checks. */
  boolean hasEveryCheck() {
    return checks.isEmpty() && !isOneBug();
  }

  boolean hasLayout() {
    return !isOneBug() && includes(checks, Layouts.CHECK);
  }

  Effort effort() {
    return deep ? Effort.DEEP : Effort.PLAIN;
  }
}
