package org.lockbench.procarray;

import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * What version 14 moved into PGPROC, where no snapshot looks. The xmin is opaque, since a horizon
 * scan reads it while its owner writes. The rest is plain: the locks order every access by others.
 */
final class DenseProc extends SharedRecord {
  static final Struct STRUCT = new Struct("PGPROC (14)");
  private static final int XID = STRUCT.field("xid");
  private static final int XMIN = STRUCT.field("xmin");
  private static final int OFFSET = STRUCT.field("pgxactoff");
  private static final int SUBXID_COUNT = STRUCT.field("subxidStatus");

  DenseProc(Address address) {
    super(address);
  }

  int xid() {
    return getPlain(XID);
  }

  void setXid(int xid) {
    setPlain(XID, xid);
  }

  int xmin() {
    return getOpaque(XMIN);
  }

  void setXmin(int xmin) {
    setOpaque(XMIN, xmin);
  }

  /** Stable under either ProcArrayLock or XidGenLock. */
  int offset() {
    return getPlain(OFFSET);
  }

  void setOffset(int offset) {
    setPlain(OFFSET, offset);
  }

  int subxidCount() {
    return getPlain(SUBXID_COUNT);
  }

  void setSubxidCount(int count) {
    setPlain(SUBXID_COUNT, count);
  }
}
