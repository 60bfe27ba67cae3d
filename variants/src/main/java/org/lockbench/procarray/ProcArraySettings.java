package org.lockbench.procarray;

/**
 * The size of a ProcArray.
 *
 * @param backends those that run transactions, in the first slots
 * @param idleBackends further connections, which do nothing but lengthen every scan
 * @param maxSubxids the most subxids that one transaction may hold
 * @param paddedStride bytes from one PGXACT to the next, in the variants that pad it
 */
public record ProcArraySettings(int backends, int idleBackends, int maxSubxids, int paddedStride) {
  /** {@code PGPROC_MAX_CACHED_SUBXIDS}. */
  public static final int MAX_CACHED_SUBXIDS = 64;

  /** {@code PG_CACHE_LINE_SIZE}. */
  public static final int DEFAULT_PADDED_STRIDE = 128;

  public ProcArraySettings {
    if (backends < 1 || idleBackends < 0) {
      throw new IllegalArgumentException(
          "a ProcArray cannot have " + backends + " busy and " + idleBackends + " idle backends");
    }
    if (maxSubxids < 0 || maxSubxids > MAX_CACHED_SUBXIDS) {
      throw new IllegalArgumentException(
          "a backend caches 0 to " + MAX_CACHED_SUBXIDS + " subxids, not " + maxSubxids);
    }
    if (paddedStride < PgxactArray.PACKED_STRIDE || paddedStride % Integer.BYTES != 0) {
      throw new IllegalArgumentException(
          "stride must be a multiple of 4 and at least PGXACT's 12 bytes, not " + paddedStride);
    }
  }

  /** PostgreSQL's limits. */
  public static ProcArraySettings of(int backends, int idleBackends) {
    return new ProcArraySettings(backends, idleBackends, MAX_CACHED_SUBXIDS, DEFAULT_PADDED_STRIDE);
  }

  /** Busy and idle backends together. */
  public int slots() {
    return backends + idleBackends;
  }
}
