package org.lockbench.descriptor;

/** The bits of a descriptor's state word, as 48354581 laid them out. */
public final class BufferState {
  private static final int REFCOUNT_BITS = 18;
  private static final int USAGE_BITS = 4;
  private static final int FIRST_FLAG = 1 << (REFCOUNT_BITS + USAGE_BITS);

  public static final int ONE_REFERENCE = 1;
  public static final int ONE_USAGE = 1 << REFCOUNT_BITS;
  public static final int USAGE_MASK = FIRST_FLAG - ONE_USAGE;
  public static final int MAX_USAGE = 5;

  public static final int LOCKED = FIRST_FLAG;
  public static final int DIRTY = FIRST_FLAG << 1;
  public static final int VALID = FIRST_FLAG << 2;
  public static final int TAG_VALID = FIRST_FLAG << 3;
  public static final int IO_IN_PROGRESS = FIRST_FLAG << 4;
  public static final int JUST_DIRTIED = FIRST_FLAG << 6;
  public static final int PIN_COUNT_WAITER = FIRST_FLAG << 7;
  public static final int CHECKPOINT_NEEDED = FIRST_FLAG << 8;

  private BufferState() {}

  public static int refcount(int state) {
    return state & (ONE_USAGE - 1);
  }

  public static int usage(int state) {
    return (state & USAGE_MASK) >>> REFCOUNT_BITS;
  }

  /** Whether any of {@code flags} is set. */
  public static boolean has(int state, int flags) {
    return (state & flags) != 0;
  }
}
