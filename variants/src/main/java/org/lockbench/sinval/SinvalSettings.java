package org.lockbench.sinval;

/**
 * The size of an invalidation queue.
 *
 * @param ringSize messages in the ring, a power of two
 * @param sendChunk the most messages written under one hold of the lock
 * @param receiveBatch the most messages read under one hold of the lock
 * @param wraparound the message number at which all numbers are lowered, a multiple of the ring
 */
public record SinvalSettings(
    int backends, int ringSize, int sendChunk, int receiveBatch, int wraparound) {
  private static final int MSGNUMWRAPAROUND = 1 << 30;

  public SinvalSettings {
    if (backends < 1) {
      throw new IllegalArgumentException("backends must be at least 1, not " + backends);
    }
    if (ringSize < 2 || Integer.bitCount(ringSize) != 1) {
      throw new IllegalArgumentException("ringSize must be a power of two from 2, not " + ringSize);
    }
    if (sendChunk < 1 || sendChunk > ringSize) {
      throw new IllegalArgumentException(
          "sendChunk must be from 1 to " + ringSize + ", not " + sendChunk);
    }
    if (receiveBatch < 1) {
      throw new IllegalArgumentException("receiveBatch must be at least 1, not " + receiveBatch);
    }
    if (wraparound < 1 || wraparound > MSGNUMWRAPAROUND || wraparound % ringSize != 0) {
      throw new IllegalArgumentException(
          "wraparound must be a multiple of " + ringSize + " up to 2^30, not " + wraparound);
    }
  }

  /** PostgreSQL's sizes. */
  public static SinvalSettings of(int backends) {
    return new SinvalSettings(backends, 4096, 64, 32, MSGNUMWRAPAROUND);
  }
}
