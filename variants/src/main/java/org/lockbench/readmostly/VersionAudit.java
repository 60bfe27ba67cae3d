package org.lockbench.readmostly;

import static org.lockbench.readmostly.Sections.TORN;
import static org.lockbench.readmostly.Sections.VERSION_MASK;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.stream.Stream;
import org.lockbench.backend.Backend;
import org.lockbench.backend.PrivateInts;
import org.lockbench.backend.Tally;

/** Holds what each backend was told against what it was told before. It shares nothing. */
final class VersionAudit {
  /** Further back than this, a version is taken to have wrapped while its backend starved. */
  private static final int FURTHEST_FALL = 1 << 16;

  private final PrivateInts[] latest;
  private final Tally writes;
  private final Tally torn;
  private final Tally falls;

  VersionAudit(int backends) {
    latest = Stream.generate(() -> new PrivateInts(1)).limit(backends).toArray(PrivateInts[]::new);
    writes = new Tally(backends);
    torn = new Tally(backends);
    falls = new Tally(backends);
  }

  int wrote(Backend backend, int version) {
    writes.add(backend, 1);
    return saw(backend, version);
  }

  int saw(Backend backend, int version) {
    PrivateInts own = latest[backend.slot()];
    if (version == TORN) {
      torn.add(backend, 1);
    } else if (((own.get(0) - version - 1) & VERSION_MASK) < FURTHEST_FALL) {
      falls.add(backend, 1);
    } else {
      own.set(0, version);
    }
    return version;
  }

  /** Call at rest, with what a read returns then. */
  void check(int version) {
    requireEqual("T1", "the number of torn reads", torn.sum() + (version == TORN ? 1 : 0), 0);
    requireEqual("T2", "the version at rest", version, writes.sum() & VERSION_MASK);
    requireEqual("T3", "the number of times that a version fell", falls.sum(), 0);
  }
}
