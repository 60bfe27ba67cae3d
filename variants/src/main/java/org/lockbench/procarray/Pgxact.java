package org.lockbench.procarray;

import org.lockbench.shmem.SharedMemory;

/**
 * The {@code pgxact} subject: where backends advertise their xids and xmins, and how a snapshot
 * reads them. {@link ProcArray} calls it with the locks that each method names.
 */
public interface Pgxact extends RunningXids {
  /** ProcArrayLock and XidGenLock, both exclusive. */
  void add(int slot);

  /** ProcArrayLock and XidGenLock, both exclusive. The backend is between transactions. */
  void remove(int slot);

  /** XidGenLock. */
  void publishXid(int slot, int xid);

  /** XidGenLock. */
  void publishSubxid(int slot, int subxid);

  /** ProcArrayLock shared. Also advertises the snapshot's xmin, unless the backend has one. */
  void takeSnapshot(int slot, Snapshot snapshot);

  /** No lock: {@code SnapshotResetXmin}. */
  void resetXmin(int slot);

  /** ProcArrayLock shared: the least of {@code bound} and every advertised xid and xmin. */
  int oldestXmin(int bound);

  /** ProcArrayLock exclusive: uncaches the newest subxid. */
  void removeSubxid(int slot);

  /** ProcArrayLock exclusive, perhaps held by a group's leader: ends a transaction with an xid. */
  void endWithXid(int slot);

  /** No lock. */
  void endWithoutXid(int slot);

  /** No lock: {@code AtEOXact_Snapshot}, which follows either kind of end. */
  void afterEnd(int slot);

  /** Checks X6 and X7. */
  void checkAtRest();

  /** Makes one to which no backend has been added. */
  interface Factory {
    Pgxact create(SharedMemory memory, ProcArraySettings settings, TransamVariables variables);
  }
}
