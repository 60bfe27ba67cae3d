package org.lockbench.procarray;

import static org.lockbench.procarray.Xids.INVALID;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.Arrays;
import org.lockbench.shmem.SharedMemory;

/**
 * 9.2 to 13: an array of PGXACTs, of which every snapshot reads every xid and xmin. Its variants
 * differ in the stride, and in one store at the end of a transaction.
 */
public final class PgxactArray implements Pgxact {
  static final int PACKED_STRIDE = 12;

  private final TransamVariables variables;
  private final ProcNumbers procs;
  private final PgxactEntries entries;
  private final SubxidCache[] caches;
  private final Xids[] subxids;
  private final boolean reducedAccess;

  private PgxactArray(
      SharedMemory memory,
      ProcArraySettings settings,
      TransamVariables variables,
      int stride,
      boolean reducedAccess) {
    this.variables = variables;
    this.reducedAccess = reducedAccess;
    procs = ProcNumbers.allocate(memory, settings.slots());
    entries = new PgxactEntries(memory, settings.slots(), stride);
    caches = SubxidCache.allocate(memory, settings);
    subxids = new Xids[caches.length];
    Arrays.setAll(subxids, slot -> caches[slot].view(() -> entries.subxidCount(slot)));
  }

  /** Twelve bytes apart, so that a 64-byte line holds parts of six backends' entries. */
  public static Factory packed(boolean reducedAccess) {
    return (memory, settings, variables) ->
        new PgxactArray(memory, settings, variables, PACKED_STRIDE, reducedAccess);
  }

  /** {@link ProcArraySettings#paddedStride} bytes apart. */
  public static Factory padded(boolean reducedAccess) {
    return (memory, settings, variables) ->
        new PgxactArray(memory, settings, variables, settings.paddedStride(), reducedAccess);
  }

  @Override
  public void takeSnapshot(int slot, Snapshot snapshot) {
    int xmax = variables.latestCompletedXid() + 1;
    int xmin = xmax;
    int horizon = xmax;
    snapshot.begin();
    int count = procs.count();
    for (int offset = 0; offset < count; offset++) {
      int other = procs.slotAt(offset);
      if (entries.inVacuum(other)) {
        continue;
      }
      horizon = lower(horizon, entries.xmin(other));
      int xid = entries.xid(other);
      if (xid == INVALID || xid >= xmax) {
        continue;
      }
      xmin = Math.min(xmin, xid);
      if (other != slot) {
        snapshot.addXid(xid);
        caches[other].copyTo(snapshot, entries.subxidCount(other));
      }
    }
    if (entries.xmin(slot) == INVALID) {
      entries.setXmin(slot, xmin);
    }
    snapshot.setBounds(xmin, xmax);
    snapshot.setHorizon(Math.min(horizon, xmin));
  }

  @Override
  public void resetXmin(int slot) {
    entries.setXmin(slot, INVALID);
  }

  @Override
  public void endWithXid(int slot) {
    entries.setXid(slot, INVALID);
    endWithoutXid(slot);
  }

  @Override
  public void endWithoutXid(int slot) {
    entries.setXmin(slot, INVALID);
    entries.clearFlags(slot);
  }

  /** The end has just zeroed xmin. Until version 10 this zeroed it again. */
  @Override
  public void afterEnd(int slot) {
    if (!reducedAccess) {
      resetXmin(slot);
    }
  }

  @Override
  public void publishXid(int slot, int xid) {
    entries.setXid(slot, xid);
  }

  @Override
  public void publishSubxid(int slot, int subxid) {
    int count = entries.subxidCount(slot);
    caches[slot].set(count, subxid);
    entries.setSubxidCount(slot, count + 1);
  }

  @Override
  public void removeSubxid(int slot) {
    entries.setSubxidCount(slot, entries.subxidCount(slot) - 1);
  }

  @Override
  public int oldestXmin(int bound) {
    int oldest = bound;
    for (int offset = 0; offset < procs.count(); offset++) {
      int other = procs.slotAt(offset);
      oldest = lower(lower(oldest, entries.xid(other)), entries.xmin(other));
    }
    return oldest;
  }

  static int lower(int bound, int xid) {
    return xid != INVALID && xid < bound ? xid : bound;
  }

  @Override
  public void add(int slot) {
    procs.insert(slot);
  }

  @Override
  public void remove(int slot) {
    procs.delete(slot);
  }

  @Override
  public int backends() {
    return caches.length;
  }

  @Override
  public int xid(int slot) {
    return entries.xid(slot);
  }

  @Override
  public Xids subxids(int slot) {
    return subxids[slot];
  }

  @Override
  public void checkAtRest() {
    for (int slot = 0; slot < backends(); slot++) {
      requireEqual("X7", "a PGXACT's xid", entries.xid(slot), INVALID);
      requireEqual("X7", "a PGXACT's xmin", entries.xmin(slot), INVALID);
      requireEqual("X7", "a PGXACT's nxids", entries.subxidCount(slot), 0);
    }
  }
}
