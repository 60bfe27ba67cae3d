package org.lockbench.procarray;

/** A list of transaction ids, in rising order where they are one transaction's subxids. */
public interface Xids {
  /** The xid of no transaction. */
  int INVALID = 0;

  /** The first xid that a transaction can get. */
  int FIRST_NORMAL = 3;

  /** No xids at all. */
  Xids EMPTY = new XidList(0);

  int count();

  int get(int index);
}
