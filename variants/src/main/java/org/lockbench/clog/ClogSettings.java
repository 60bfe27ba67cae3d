package org.lockbench.clog;

/**
 * The size of a CLOG.
 *
 * @param buffers pages that fit in memory
 * @param bankSize buffers in a bank, for the variants that have banks
 * @param xidsPerPage a power of two
 * @param diskPages the most pages that can exist between the truncation point and the newest
 * @param missCost units of work that reading or writing a page takes, on top of the copy
 */
public record ClogSettings(
    int buffers, int bankSize, int xidsPerPage, int diskPages, int missCost) {
  /** In an 8 kB page. */
  public static final int XIDS_PER_PAGE = 32_768;

  /** {@code SLRU_BANK_SIZE}. */
  public static final int BANK_SIZE = 16;

  /** Room for the xids that go by while the oldest transaction is off the CPU: 67 million. */
  private static final int SPARE_DISK_PAGES = 2048;

  public ClogSettings {
    // The newest page is never evicted, so any other needs a second buffer.
    if (buffers < 2 || bankSize < 2) {
      throw new IllegalArgumentException(
          "the CLOG and each bank need at least 2 buffers, not " + Math.min(buffers, bankSize));
    }
    if (xidsPerPage < 1 || Integer.bitCount(xidsPerPage) != 1) {
      throw new IllegalArgumentException("xidsPerPage must be a power of two, not " + xidsPerPage);
    }
    if (diskPages < 1) {
      throw new IllegalArgumentException("diskPages must be at least 1, not " + diskPages);
    }
    if (missCost < 0) {
      throw new IllegalArgumentException("missCost must be at least 0, not " + missCost);
    }
  }

  /** PostgreSQL's pages and banks, on a disk that can keep {@code lookBack} finished xids. */
  public static ClogSettings of(int buffers, int lookBack, int missCost) {
    int diskPages = lookBack / XIDS_PER_PAGE + SPARE_DISK_PAGES;
    return new ClogSettings(buffers, BANK_SIZE, XIDS_PER_PAGE, diskPages, missCost);
  }

  /** How many banks the buffers make. Throws unless they make whole ones. */
  public int banks() {
    if (buffers % bankSize != 0) {
      throw new IllegalArgumentException(
          "with banks, buffers must be a multiple of " + bankSize + ", not " + buffers);
    }
    return buffers / bankSize;
  }
}
