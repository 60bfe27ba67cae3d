package org.lockbench.hash;

import org.lockbench.shmem.Region;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * All the elements of one table, numbered from 0. Accesses are plain: the partition lock guards an
 * element in a chain, and the freelist's lock guards a free one. A peek is opaque, and needs no
 * partner: it is a hint for a reader without the lock, who verifies what it finds.
 */
public final class Elements extends SharedRecord {
  /** No element: the end of a chain or of a freelist. */
  public static final int NONE = -1;

  static final Struct STRUCT = new Struct("HASHELEMENT");
  private static final int LINK = STRUCT.field("link", 8);
  private static final int HASH = STRUCT.field("hashvalue", 8);
  private static final int KEY = STRUCT.field("key", 8);
  private static final int VALUE = STRUCT.field("value");

  private final int count;
  private final int strideWords;

  Elements(Region region) {
    super(region.start());
    count = region.count();
    strideWords = region.stride() / Integer.BYTES;
  }

  public int count() {
    return count;
  }

  public int link(int element) {
    return getPlain(element * strideWords + LINK);
  }

  public void setLink(int element, int next) {
    setPlain(element * strideWords + LINK, next);
  }

  int hash(int element) {
    return getPlain(element * strideWords + HASH);
  }

  long key(int element) {
    int word = element * strideWords + KEY;
    return (long) getPlain(word) << Integer.SIZE | Integer.toUnsignedLong(getPlain(word + 1));
  }

  void setKey(int element, int hash, long key) {
    int first = element * strideWords;
    setPlain(first + HASH, hash);
    setPlain(first + KEY, (int) (key >>> Integer.SIZE));
    setPlain(first + KEY + 1, (int) key);
  }

  int value(int element) {
    return getPlain(element * strideWords + VALUE);
  }

  void setValue(int element, int value) {
    setPlain(element * strideWords + VALUE, value);
  }

  int peekLink(int element) {
    return getOpaque(element * strideWords + LINK);
  }

  long peekKey(int element) {
    int word = element * strideWords + KEY;
    return (long) getOpaque(word) << Integer.SIZE | Integer.toUnsignedLong(getOpaque(word + 1));
  }

  int peekValue(int element) {
    return getOpaque(element * strideWords + VALUE);
  }
}
