package org.lockbench.checks;

import java.util.List;
import org.lockbench.catalog.Subject;

/** Every subject's suite. */
final class Suites {
  static final List<Suite> ALL =
      List.of(
          org.lockbench.checks.buffer.MappingChecks.SUITE,
          org.lockbench.checks.buffer.SweepChecks.SUITE,
          org.lockbench.checks.freelist.FreelistChecks.SUITE,
          org.lockbench.checks.lwlock.LwlockChecks.SUITE,
          org.lockbench.checks.pgbench.PgbenchChecks.SUITE,
          org.lockbench.checks.pin.PinChecks.SUITE,
          org.lockbench.checks.pin.DescriptorChecks.SUITE,
          org.lockbench.checks.procarray.PgxactChecks.SUITE,
          org.lockbench.checks.procarray.ProcarrayChecks.SUITE,
          org.lockbench.checks.clog.ClogChecks.SUITE,
          org.lockbench.checks.sinval.SinvalChecks.SUITE,
          org.lockbench.checks.spinlock.SpinlockChecks.SUITE);

  private Suites() {}

  /** An empty suite if the subject has none, whose variants then fail as unchecked. */
  static Suite of(Subject<?> subject) {
    return ALL.stream()
        .filter(suite -> suite.subject().equals(subject))
        .findFirst()
        .orElseGet(() -> new Suite(subject, List.of(), List.of()));
  }
}
