package org.lockbench.checks;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.lockbench.catalog.Subject;

/**
 * One subject's checks and seeded bugs. A plain run tries the first of the bugs, and those that
 * JCStress must catch in a patch's before or after. Bugs edit lockbench's own sources, so a
 * plug-in's suite has none.
 *
 * <p>A subject's budget on two idle CPUs, over all its variants: 25 s for a plain run, 20 s more
 * for all its bugs, and 75 s for a deep run. A JCStress test costs each variant a fifth of a
 * second, a thousand schedules cost one CPU a few seconds, and a bug costs about three. Catch bugs
 * with model checks or scripts where possible: those give the same answer on a busy machine.
 */
public record Suite(Subject<?> subject, List<Check> checks, List<SeededBug> bugs) {
  private static final Check DEEP_SOAK = Check.soak("soak-64", 64, Map.of());

  /** A suite without seeded bugs. */
  public Suite(Subject<?> subject, List<Check> checks) {
    this(subject, checks, List.of());
  }

  List<Check> checks(boolean deep) {
    return deep ? Stream.concat(checks.stream(), Stream.of(DEEP_SOAK)).toList() : checks;
  }

  Check check(String name) {
    return checks(true).stream()
        .filter(check -> check.name.equals(name))
        .findFirst()
        .orElseThrow(() -> new IllegalStateException(subject + " has no check '" + name + "'"));
  }
}
