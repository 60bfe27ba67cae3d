package org.lockbench.wal;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.shmem.SharedRecord;
import org.lockbench.shmem.Struct;

/** Who has an xid, in packed PGXACTs. Accesses are opaque: a wrong count only misjudges a delay. */
final class ActiveBackends extends SharedRecord {
  private static final Struct STRUCT = new Struct("PGXACT");
  private static final int XID = STRUCT.field("xid");
  private static final int STRIDE = 12;
  private static final int WORDS = STRIDE / Integer.BYTES;

  ActiveBackends(SharedMemory memory, int backends) {
    super(memory.allocate("PGXACT", STRUCT, backends, STRIDE).at(0));
  }

  void setActive(Backend backend, boolean active) {
    setOpaque(backend.slot() * WORDS + XID, active ? 1 : 0);
  }

  /** {@code MinimumActiveBackends}: whether at least so many others are active. */
  boolean hasSiblings(Backend backend, int least) {
    int found = 0;
    for (int slot = 0; slot < backend.peerCount() && found < least; slot++) {
      if (slot != backend.slot() && getOpaque(slot * WORDS + XID) != 0) {
        found++;
      }
    }
    return found >= least;
  }
}
