package org.lockbench.procarray;

import static org.lockbench.procarray.PgxactArray.lower;
import static org.lockbench.procarray.Xids.INVALID;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.Arrays;
import org.lockbench.shmem.SharedMemory;

/**
 * Version 14. Snapshots read nobody's xmin (dc7420c2), which moves to PGPROC (1f51c17c). They scan
 * a dense array of xids (941697c3), and only if a transaction has ended since the last (623a9ba7).
 */
public final class DensePgxact implements Pgxact {
  private static final int IN_VACUUM = 0x02;

  private final TransamVariables variables;
  private final ProcNumbers procs;
  private final DenseProc[] bySlot;
  private final DenseArray xids;
  private final DenseArray subxidCounts;

  /** Nobody vacuums here, but a scan pays for the load as PostgreSQL's does. */
  private final DenseArray statusFlags;

  private final SubxidCache[] caches;
  private final Xids[] subxids;

  public DensePgxact(SharedMemory memory, ProcArraySettings settings, TransamVariables variables) {
    this.variables = variables;
    procs = ProcNumbers.allocate(memory, settings.slots());
    bySlot =
        memory
            .allocatePadded("PGPROC.xact", DenseProc.STRUCT, settings.slots())
            .map(DenseProc::new)
            .toArray(DenseProc[]::new);
    xids = new DenseArray(memory, "xids", settings.slots());
    subxidCounts = new DenseArray(memory, "subxidStates", settings.slots());
    statusFlags = new DenseArray(memory, "statusFlags", settings.slots());
    caches = SubxidCache.allocate(memory, settings);
    subxids = new Xids[caches.length];
    Arrays.setAll(subxids, slot -> caches[slot].view(bySlot[slot]::subxidCount));
  }

  @Override
  public void takeSnapshot(int slot, Snapshot snapshot) {
    DenseProc own = bySlot[slot];
    // A new xid lies at or above every xmax, so only an end can outdate a snapshot (X6).
    if (snapshot.completionCount() != variables.completionCount()) {
      scan(own.offset(), snapshot);
    }
    // Even for a reused snapshot, or a horizon could overtake it (X5).
    if (own.xmin() == INVALID) {
      own.setXmin(snapshot.xmin());
    }
  }

  private void scan(int ownOffset, Snapshot snapshot) {
    int xmax = variables.latestCompletedXid() + 1;
    int xmin = lower(xmax, xids.get(ownOffset));
    snapshot.begin();
    int count = procs.count();
    for (int offset = 0; offset < count; offset++) {
      int xid = xids.get(offset);
      if (xid == INVALID || offset == ownOffset || xid >= xmax) {
        continue;
      }
      if ((statusFlags.get(offset) & IN_VACUUM) != 0) {
        continue;
      }
      xmin = Math.min(xmin, xid);
      snapshot.addXid(xid);
      int subxidCount = subxidCounts.getPublished(offset);
      if (subxidCount > 0) {
        caches[procs.slotAt(offset)].copyTo(snapshot, subxidCount);
      }
    }
    snapshot.setBounds(xmin, xmax);
    snapshot.setCompletionCount(variables.completionCount());
  }

  @Override
  public void resetXmin(int slot) {
    bySlot[slot].setXmin(INVALID);
  }

  @Override
  public void endWithXid(int slot) {
    DenseProc proc = bySlot[slot];
    publishXid(slot, INVALID);
    proc.setXmin(INVALID);
    // Leave the shared array's line alone unless there is something to change.
    if (proc.subxidCount() > 0) {
      setSubxidCount(proc, 0);
    }
    variables.countCompletion();
  }

  @Override
  public void endWithoutXid(int slot) {
    resetXmin(slot);
  }

  /** Nothing, since version 10. */
  @Override
  public void afterEnd(int slot) {}

  @Override
  public void publishXid(int slot, int xid) {
    bySlot[slot].setXid(xid);
    xids.set(bySlot[slot].offset(), xid);
  }

  @Override
  public void publishSubxid(int slot, int subxid) {
    DenseProc proc = bySlot[slot];
    caches[slot].set(proc.subxidCount(), subxid);
    setSubxidCount(proc, proc.subxidCount() + 1);
  }

  @Override
  public void removeSubxid(int slot) {
    setSubxidCount(bySlot[slot], bySlot[slot].subxidCount() - 1);
    variables.countCompletion();
  }

  private void setSubxidCount(DenseProc proc, int count) {
    proc.setSubxidCount(count);
    subxidCounts.publish(proc.offset(), count);
  }

  @Override
  public int oldestXmin(int bound) {
    int oldest = bound;
    for (int offset = 0; offset < procs.count(); offset++) {
      oldest = lower(lower(oldest, xids.get(offset)), bySlot[procs.slotAt(offset)].xmin());
    }
    return oldest;
  }

  @Override
  public void add(int slot) {
    renumberFrom(procs.insert(slot));
  }

  @Override
  public void remove(int slot) {
    renumberFrom(procs.delete(slot));
  }

  /** Moves the entries of the backends whose offsets have changed. */
  private void renumberFrom(int first) {
    for (int offset = first; offset < procs.count(); offset++) {
      DenseProc proc = bySlot[procs.slotAt(offset)];
      proc.setOffset(offset);
      xids.set(offset, proc.xid());
      subxidCounts.set(offset, proc.subxidCount());
    }
  }

  @Override
  public int backends() {
    return caches.length;
  }

  @Override
  public int xid(int slot) {
    return bySlot[slot].xid();
  }

  @Override
  public Xids subxids(int slot) {
    return subxids[slot];
  }

  @Override
  public void checkAtRest() {
    for (int offset = 0; offset < procs.count(); offset++) {
      DenseProc proc = bySlot[procs.slotAt(offset)];
      requireEqual("X6", "a PGPROC's pgxactoff", proc.offset(), offset);
      requireEqual("X6", "a dense xid", xids.get(offset), proc.xid());
      requireEqual("X6", "a dense subxid count", subxidCounts.get(offset), proc.subxidCount());
    }
    for (DenseProc proc : bySlot) {
      requireEqual("X7", "a PGPROC's xid", proc.xid(), INVALID);
      requireEqual("X7", "a PGPROC's xmin", proc.xmin(), INVALID);
      requireEqual("X7", "a PGPROC's subxid count", proc.subxidCount(), 0);
    }
  }
}
