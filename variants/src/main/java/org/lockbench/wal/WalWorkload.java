package org.lockbench.wal;

import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.shmem.InvariantViolation.requireEqual;
import static org.lockbench.wal.WalSubject.WAL;

import java.util.List;
import org.lockbench.backend.Backend;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Workload;

/**
 * Backends insert records and never commit, so a page is written when the ring needs its buffer.
 */
final class WalWorkload implements Workload {
  private static final Setting<Integer> MIN_BYTES = bytes("minBytes", 64, "shortest");
  private static final Setting<Integer> MAX_BYTES = bytes("maxBytes", 1024, "longest");
  private static final Setting<Integer> PAGES =
      Setting.powerOfTwo("walPages", 512, 2, WalSettings.MAX_PAGES, "Pages of 8 kB in the ring");
  private static final Setting<Integer> INSERT_LOCKS =
      Setting.integer(
          "insertLocks", WalSettings.NUM_XLOGINSERT_LOCKS, 1, 1024, "Insertion locks, from 9.4 on");
  private static final Setting<Integer> WRITE_COST =
      Setting.workUnits("writeCost", 1000, "Work units to write a page, or a part of one");

  static final List<Setting<?>> SETTINGS =
      List.of(
          MIN_BYTES,
          MAX_BYTES,
          PAGES,
          INSERT_LOCKS,
          WRITE_COST,
          Setting.variantOf(LWLOCK, "spinlock"));

  private final Wal wal;
  private final Backend first;
  private final int minBytes;
  private final int lengths;
  private final int pages;
  private int prewarmed;

  WalWorkload(Setup setup, int syncCost) {
    minBytes = setup.get(MIN_BYTES);
    lengths = setup.get(MAX_BYTES) - minBytes + 1;
    if (lengths < 1) {
      throw setup.rejected(MAX_BYTES, "at least minBytes, which is " + minBytes);
    }
    WalSettings settings =
        new WalSettings(
            setup.threads(),
            setup.get(PAGES),
            WalSettings.XLOG_BLCKSZ,
            setup.get(INSERT_LOCKS),
            setup.get(WRITE_COST),
            syncCost);
    wal = setup.variant(WAL).create(setup.memory(), settings, setup.variant(LWLOCK));
    first = setup.backends().get(0);
    pages = settings.pages();
  }

  private static Setting<Integer> bytes(String name, int standard, String which) {
    return Setting.integer(
        name,
        standard,
        WalRecord.MIN_BYTES,
        WalRecord.MAX_BYTES,
        "Bytes in the " + which + " record");
  }

  Wal wal() {
    return wal;
  }

  /** Fills the ring, since the first lap has no old pages to write. */
  @Override
  public void prewarm() {

    for (; prewarmed < pages; prewarmed++) {
      wal.insert(first, WalSettings.XLOG_BLCKSZ);
    }
  }

  @Override
  public int operate(Backend backend) {
    return (int) insert(backend);
  }

  long insert(Backend backend) {
    return wal.insert(backend, minBytes + backend.nextInt(lengths));
  }

  @Override
  public void check(long operations) {
    // Not through audit(), which a variant could override.
    wal.checkAtRest();
    long records = wal.writer().checkAtRest();
    requireEqual("O1", "the number of records", records - prewarmed, operations);
  }
}
