package org.lockbench.clog;

/** What the CLOG knows about an xid. */
public enum XidStatus {
  IN_PROGRESS(0),
  COMMITTED(1),
  ABORTED(2),
  /** A subxid whose transaction is committing: its top-level xid has the answer. */
  SUB_COMMITTED(3);

  private static final XidStatus[] BY_BITS = values();

  final int bits;

  XidStatus(int bits) {
    this.bits = bits;
  }

  static XidStatus of(int bits) {
    return BY_BITS[bits];
  }
}
