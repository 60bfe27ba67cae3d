package org.lockbench.fastpath;

/** {@code LOCKTAG}: the kind of object in the high half, and its number in the low half. */
final class LockTags {
  private static final long TRANSACTION = 1L << Integer.SIZE;
  private static final long VIRTUAL_TRANSACTION = 2L << Integer.SIZE;

  private LockTags() {}

  static long ofRelation(int relation) {
    return Integer.toUnsignedLong(relation);
  }

  static long ofXid(int xid) {
    return TRANSACTION | Integer.toUnsignedLong(xid);
  }

  static long ofVirtualXid(int slot, int localXid) {
    return VIRTUAL_TRANSACTION * (slot + 1) | Integer.toUnsignedLong(localXid);
  }

  static boolean isRelation(long tag) {
    return tag < TRANSACTION;
  }

  static int relationOf(long tag) {
    return (int) tag;
  }
}
