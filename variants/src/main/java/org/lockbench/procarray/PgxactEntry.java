package org.lockbench.procarray;

import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * One PGXACT of 9.2 to 13. The xid and xmin are opaque: snapshots read them while their owner
 * writes, each once, and the locks order what must be ordered. It also keeps the JIT from dropping
 * the redundant store that reduced access removes.
 */
final class PgxactEntry extends SharedRecord {
  static final Struct STRUCT = new Struct("PGXACT");
  private static final int XID = STRUCT.field("xid");
  private static final int XMIN = STRUCT.field("xmin");

  /** Four one-byte fields in C. */
  private static final int FLAGS = STRUCT.field("vacuumFlags, overflowed, delayChkpt, nxids");

  private static final int IN_VACUUM = 0x02;
  private static final int NXIDS_SHIFT = 24;

  PgxactEntry(Address address) {
    super(address);
  }

  int xid() {
    return getOpaque(XID);
  }

  void setXid(int xid) {
    setOpaque(XID, xid);
  }

  int xmin() {
    return getOpaque(XMIN);
  }

  void setXmin(int xmin) {
    setOpaque(XMIN, xmin);
  }

  /** Opaque, as above. Nobody vacuums here, but a scan pays for the load as PostgreSQL's does. */
  boolean inVacuum() {
    return (getOpaque(FLAGS) & IN_VACUUM) != 0;
  }

  /** Acquire: pairs with {@link #setSubxidCount}. */
  int subxidCount() {
    return getAcquire(FLAGS) >>> NXIDS_SHIFT;
  }

  /** Release: pairs with {@link #subxidCount}, or a snapshot could copy an unfilled element. */
  void setSubxidCount(int count) {
    setRelease(FLAGS, count << NXIDS_SHIFT);
  }

  /** Opaque: a count of zero publishes no element. */
  void clearFlags() {
    setOpaque(FLAGS, 0);
  }
}
