package org.lockbench.pgbench;

import static org.lockbench.buffer.internal.PoolSettings.MISS_COST;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.shmem.InvariantViolation.requireEqual;
import static org.lockbench.wal.FlushSubject.FLUSH;
import static org.lockbench.wal.WalSubject.WAL;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Tally;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.wal.CommitDelay;
import org.lockbench.wal.Wal;
import org.lockbench.wal.WalFlush;
import org.lockbench.wal.WalSettings;

/** The WAL of pgbench's transactions. */
final class Xlog {
  /** With about their real sizes. */
  enum Entry {
    HOT_UPDATE(80),
    UPDATE(176),
    INSERT(80),
    ROW_LOCK(56),
    PRUNE(56),
    INDEX_INSERT(64),
    COMMIT(40);

    private final int bytes;

    Entry(int bytes) {
      this.bytes = bytes;
    }
  }

  enum Switch {
    ON,
    OFF
  }

  static final Setting<Switch> SYNCHRONOUS_COMMIT =
      Setting.choice("synchronousCommit", Switch.ON, "Whether a commit waits for its WAL flush");
  static final Setting<Integer> SYNC_COST =
      Setting.workUnits("syncCost", 500, "Work units to sync the WAL");

  private static final int XLOG_BLCKSZ = 8192;
  private static final int NUM_XLOGINSERT_LOCKS = 8;

  // Like wal_buffers, the ring is a 32nd of the pool, within limits.
  private static final int MIN_PAGES = 8;
  private static final int MAX_PAGES = 512;

  private final Wal wal;
  private final WalFlush flush;
  private final boolean synchronous;
  private final Tally records;

  Xlog(Setup setup, ReleaseParts release, int buffers) {
    int pages = Math.max(MIN_PAGES, Math.min(Integer.highestOneBit(buffers / 32), MAX_PAGES));
    // A tiny pool gets tiny pages: a check must cross them, and Lincheck takes a long loop for a
    // hang.
    int pageBytes = Math.min(XLOG_BLCKSZ, 16 * Integer.highestOneBit(buffers));
    WalSettings settings =
        new WalSettings(
            setup.threads(),
            pages,
            pageBytes,
            NUM_XLOGINSERT_LOCKS,
            setup.get(MISS_COST),
            setup.get(SYNC_COST));
    wal = release.of(WAL).create(setup.memory(), settings, release.of(LWLOCK));
    flush = release.of(FLUSH).create(setup.memory(), wal, CommitDelay.NONE);
    synchronous = setup.get(SYNCHRONOUS_COMMIT) == Switch.ON;
    records = new Tally(setup.threads());
  }

  /** {@code XLogInsert}. Returns the position of the record's end. */
  long insert(Backend backend, Entry entry) {
    records.add(backend, 1);
    return wal.insert(backend, entry.bytes);
  }

  /** The WAL's part of {@code RecordTransactionCommit}. */
  void commit(Backend backend) {
    long end = insert(backend, Entry.COMMIT);
    if (synchronous) {
      flush.flush(backend, end);
    }
  }

  void checkAtRest() {
    requireEqual("O1", "the number of records in the WAL", wal.audit(), records.sum());
  }
}
