package org.lockbench.wal;

/**
 * The size of a log, and the cost of its disk.
 *
 * @param pages pages in the ring, a power of two
 * @param pageBytes bytes in a page, a power of two
 * @param insertLocks insertion locks, in the variants that have several
 * @param writeCost work units to write a page, or a part of one
 * @param syncCost work units to sync
 */
public record WalSettings(
    int backends, int pages, int pageBytes, int insertLocks, int writeCost, int syncCost) {
  static final int XLOG_BLCKSZ = 8192;
  static final int NUM_XLOGINSERT_LOCKS = 8;
  static final int MAX_PAGES = 1 << 14;

  public WalSettings {
    requireAtLeast("backends", backends, 1);
    requirePowerOfTwo("pages", pages, 2, MAX_PAGES);
    requirePowerOfTwo("pageBytes", pageBytes, 32, XLOG_BLCKSZ);
    requireAtLeast("insertLocks", insertLocks, 1);
    requireAtLeast("writeCost", writeCost, 0);
    requireAtLeast("syncCost", syncCost, 0);
  }

  /** With PostgreSQL's size of page and number of insertion locks. */
  public static WalSettings of(int backends, int pages, int writeCost, int syncCost) {
    return new WalSettings(backends, pages, XLOG_BLCKSZ, NUM_XLOGINSERT_LOCKS, writeCost, syncCost);
  }

  /**
   * Where the log begins: so near the point where packed positions wrap that every run meets it.
   */
  public long start() {
    return Positions.PERIOD - (long) pages * pageBytes;
  }

  private static void requireAtLeast(String name, int value, int min) {
    if (value < min) {
      throw new IllegalArgumentException(name + " must be at least " + min + ", not " + value);
    }
  }

  private static void requirePowerOfTwo(String name, int value, int min, int max) {
    if (value < min || value > max || Integer.bitCount(value) != 1) {
      throw new IllegalArgumentException(
          name + " must be a power of two from " + min + " to " + max + ", not " + value);
    }
  }
}
