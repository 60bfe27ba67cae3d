package org.lockbench.wal;

/**
 * Positions in the log, which count bytes and have 64 bits. Shared memory has atomic words of only
 * 32, so a position that is read without a lock is packed, and unpacked beside one that is near it.
 *
 * <p>No packed position lags 8 GB behind a valid one, because the ring and the segments are far
 * smaller. A reader that was stalled while the log grew by as much sees too little progress, which
 * is safe: it then takes the path that has a lock.
 */
final class Positions {
  /** A segment is synced when it is complete. */
  static final long SEGMENT_BYTES = 16 << 20;

  /** Packed positions repeat after this many bytes. */
  static final long PERIOD = 1L << 34;

  private Positions() {}

  /** Always odd, and so never a lock variable's {@code UNKNOWN} or {@code FREE}. */
  static int pack(long position) {
    return (int) (position >>> 2) | 1;
  }

  static long unpack(int packed, long near) {
    return near + ((long) (packed - pack(near)) << 2);
  }

  /** For a position that is known to be no earlier than {@code earlier}. */
  static long unpackAfter(int packed, long earlier) {
    return earlier + (Integer.toUnsignedLong(packed - pack(earlier)) << 2);
  }

  static long join(int low, int high) {
    return (long) high << Integer.SIZE | Integer.toUnsignedLong(low);
  }

  static int high(long position) {
    return (int) (position >>> Integer.SIZE);
  }
}
