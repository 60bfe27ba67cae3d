package org.lockbench.procarray;

import java.util.Objects;
import org.lockbench.backend.PrivateInts;

/** A list of xids in one backend's private memory. */
public final class XidList implements Xids {
  /** The count comes first, and the xids follow from index 1. */
  private static final int COUNT = 0;

  private final PrivateInts values;
  private final int capacity;

  public XidList(int capacity) {
    this.capacity = capacity;
    values = new PrivateInts(1 + capacity);
  }

  @Override
  public int count() {
    return values.get(COUNT);
  }

  @Override
  public int get(int index) {
    return values.get(1 + Objects.checkIndex(index, count()));
  }

  public void add(int xid) {
    values.set(1 + Objects.checkIndex(count(), capacity), xid);
    values.add(COUNT, 1);
  }

  public void clear() {
    values.set(COUNT, 0);
  }

  boolean contains(int xid) {
    for (int index = count(); index > COUNT; index--) {
      if (values.get(index) == xid) {
        return true;
      }
    }
    return false;
  }
}
