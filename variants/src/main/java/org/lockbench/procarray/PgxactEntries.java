package org.lockbench.procarray;

import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/**
 * The PGXACTs of 9.2 to 13, reached by arithmetic as in C. A Java object for each would add its own
 * lines to every scan, and blur the difference that the stride makes.
 *
 * <p>The xid and xmin are opaque: snapshots read them while their owner writes, each once, and the
 * locks order what must be ordered. It also keeps the JIT from dropping the redundant store that
 * reduced access removes.
 */
final class PgxactEntries extends SharedRecord {
  private static final Struct STRUCT = new Struct("PGXACT");
  private static final int XID = STRUCT.field("xid");
  private static final int XMIN = STRUCT.field("xmin");

  /** Four one-byte fields in C. */
  private static final int FLAGS = STRUCT.field("vacuumFlags, overflowed, delayChkpt, nxids");

  private static final int IN_VACUUM = 0x02;
  private static final int NXIDS_SHIFT = 24;

  private final int strideWords;

  PgxactEntries(SharedMemory memory, int slots, int stride) {
    super(memory.allocate("PGXACT", STRUCT, slots, stride).start());
    strideWords = stride / Integer.BYTES;
  }

  int xid(int slot) {
    return getOpaque(word(slot, XID));
  }

  void setXid(int slot, int xid) {
    setOpaque(word(slot, XID), xid);
  }

  int xmin(int slot) {
    return getOpaque(word(slot, XMIN));
  }

  void setXmin(int slot, int xmin) {
    setOpaque(word(slot, XMIN), xmin);
  }

  /** Opaque, as above. Nobody vacuums here, but a scan pays for the load as PostgreSQL's does. */
  boolean inVacuum(int slot) {
    return (getOpaque(word(slot, FLAGS)) & IN_VACUUM) != 0;
  }

  /** Acquire: pairs with {@link #setSubxidCount}. */
  int subxidCount(int slot) {
    return getAcquire(word(slot, FLAGS)) >>> NXIDS_SHIFT;
  }

  /** Release: pairs with {@link #subxidCount}, or a snapshot could copy an unfilled element. */
  void setSubxidCount(int slot, int count) {
    setRelease(word(slot, FLAGS), count << NXIDS_SHIFT);
  }

  /** Opaque: a count of zero publishes no element. */
  void clearFlags(int slot) {
    setOpaque(word(slot, FLAGS), 0);
  }

  private int word(int slot, int field) {
    return slot * strideWords + field;
  }
}
