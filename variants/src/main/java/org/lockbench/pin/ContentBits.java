package org.lockbench.pin;

/**
 * Where {@code merged-lock} finds room for the content lock in 32 bits: the upper half of the
 * refcount, the top bit of the usage, and two flags that the pool never sets.
 */
final class ContentBits {
  private static final int COUNT_BITS = 9;

  /** A backend has at most one shared pin and one hold on a buffer, so neither count overflows. */
  static final int MAX_BACKENDS = (1 << COUNT_BITS) - 1;

  static final int ONE_SHARER = 1 << COUNT_BITS;
  static final int SHARERS = MAX_BACKENDS * ONE_SHARER;
  static final int WAKE_IN_PROGRESS = 1 << 21;

  /**
   * Alone it is the exclusive hold. A share-exclusive holder sets it and counts as a sharer too.
   */
  static final int WRITER = 1 << 27;

  static final int HAS_WAITERS = 1 << 31;

  static final int HOLDS = SHARERS | WRITER;
  static final int ALL = HOLDS | HAS_WAITERS | WAKE_IN_PROGRESS;

  private ContentBits() {}
}
