package org.lockbench.checks.wal;

import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;
import static org.lockbench.wal.WalSubject.WAL;

import org.lockbench.backend.Backend;
import org.lockbench.checks.UnderTest;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.wal.Wal;
import org.lockbench.wal.WalSettings;
import org.lockbench.wal.WalWriter;

/**
 * A ring of two pages that hold one short record and a bit each, with two insertion locks, so that
 * the backends in slots 0 and 2 share one. Positions count from the start of the log.
 */
final class TinyWal {
  static final int SHORT = 24;
  static final int PAGE = 32;
  static final int RING = 2 * PAGE;

  final Wal wal;
  final WalWriter writer;
  final long start;

  TinyWal(SharedMemory memory, int backends) {
    WalSettings settings =
        new WalSettings(
            backends,
            RING / PAGE,
            PAGE,
            /* insertLocks= */ 2,
            /* writeCost= */ 0,
            /* syncCost= */ 0);
    wal = UnderTest.factory(WAL).create(memory, settings, UnderTest.factory(LWLOCK));
    writer = wal.writer();
    start = settings.start();
  }

  int insert(Backend backend, int length) {
    return (int) (wal.insert(backend, length) - start);
  }

  int awaitInserted(Backend backend, int upto) {
    int finished = (int) (wal.awaitInserted(backend, start + upto) - start);
    require("W3", finished >= upto, "a wait for insertions returned too soon");
    return finished;
  }

  /** Writes all that a wait calls finished, so that the disk finds whatever was not (W3). */
  int writeFinished(Backend backend, int upto) {
    int finished = awaitInserted(backend, upto);
    writer.writeOut(backend, start + finished);
    return finished;
  }

  void checkAtRest(int records) {
    requireEqual("W2", "the number of records", wal.audit(), records);
  }
}
