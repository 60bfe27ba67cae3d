package org.lockbench.wal;

import static org.lockbench.shmem.InvariantViolation.requireEqual;
import static org.lockbench.wal.FlushSubject.FLUSH;
import static org.lockbench.wal.WalSubject.WAL;

import java.util.List;
import java.util.stream.Stream;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Tally;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Workload;

/** Backends commit: each inserts one record and flushes it. */
final class FlushWorkload implements Workload {
  private static final Setting<Integer> SYNC_COST =
      Setting.workUnits("syncCost", 50_000, "Work units to sync");
  private static final Setting<Integer> COMMIT_DELAY =
      Setting.integer(
          "commitDelay", 40, 0, 100_000, "Microseconds that the leader sleeps in commit-delay");
  private static final Setting<Integer> COMMIT_SIBLINGS =
      Setting.integer(
          "commitSiblings", 5, 0, 1000, "Other backends that must be committing for it to sleep");

  static final List<Setting<?>> SETTINGS =
      Stream.concat(
              Stream.of(
                  SYNC_COST, COMMIT_DELAY, COMMIT_SIBLINGS, Setting.variantOf(WAL, "single-lock")),
              WalWorkload.SETTINGS.stream())
          .toList();

  private final WalWorkload inserts;
  private final WalWriter writer;
  private final ActiveBackends active;
  private final WalFlush flush;
  private final Tally earlyReturns;

  FlushWorkload(Setup setup) {
    inserts = new WalWorkload(setup, setup.get(SYNC_COST));
    writer = inserts.wal().writer();
    active = new ActiveBackends(setup.memory(), setup.threads());
    int siblings = setup.get(COMMIT_SIBLINGS);
    CommitDelay delay =
        new CommitDelay(setup.get(COMMIT_DELAY), backend -> active.hasSiblings(backend, siblings));
    flush = setup.variant(FLUSH).create(setup.memory(), inserts.wal(), delay);
    earlyReturns = new Tally(setup.threads());
  }

  @Override
  public int operate(Backend backend) {
    active.setActive(backend, true);
    long end = inserts.insert(backend);
    flush.flush(backend, end);
    // The disk's line is read only for a variant that lets a backend go without its knowing why.
    if (!writer.knowsFlushed(backend, end) && !writer.isDurable(end)) {
      earlyReturns.add(backend, 1);
    }
    active.setActive(backend, false);
    return (int) end;
  }

  @Override
  public void check(long operations) {
    requireEqual("F1", "the number of commits that returned unflushed", earlyReturns.sum(), 0);
    inserts.check(operations);
  }
}
