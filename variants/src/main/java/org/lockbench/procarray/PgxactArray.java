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
  private final PgxactEntry[] entries;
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
    entries =
        memory
            .allocate("allPgXact", PgxactEntry.STRUCT, settings.slots(), stride)
            .map(PgxactEntry::new)
            .toArray(PgxactEntry[]::new);
    caches = SubxidCache.allocate(memory, settings);
    subxids = new Xids[caches.length];
    Arrays.setAll(subxids, slot -> caches[slot].view(entries[slot]::subxidCount));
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
      PgxactEntry entry = entries[other];
      if (entry.inVacuum()) {
        continue;
      }
      horizon = lower(horizon, entry.xmin());
      int xid = entry.xid();
      if (xid == INVALID || xid >= xmax) {
        continue;
      }
      xmin = Math.min(xmin, xid);
      if (other != slot) {
        snapshot.addXid(xid);
        caches[other].copyTo(snapshot, entry.subxidCount());
      }
    }
    if (entries[slot].xmin() == INVALID) {
      entries[slot].setXmin(xmin);
    }
    snapshot.setBounds(xmin, xmax);
    snapshot.setHorizon(Math.min(horizon, xmin));
  }

  @Override
  public void resetXmin(int slot) {
    entries[slot].setXmin(INVALID);
  }

  @Override
  public void endWithXid(int slot) {
    entries[slot].setXid(INVALID);
    endWithoutXid(slot);
  }

  @Override
  public void endWithoutXid(int slot) {
    entries[slot].setXmin(INVALID);
    entries[slot].clearFlags();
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
    entries[slot].setXid(xid);
  }

  @Override
  public void publishSubxid(int slot, int subxid) {
    int count = entries[slot].subxidCount();
    caches[slot].set(count, subxid);
    entries[slot].setSubxidCount(count + 1);
  }

  @Override
  public void removeSubxid(int slot) {
    entries[slot].setSubxidCount(entries[slot].subxidCount() - 1);
  }

  @Override
  public int oldestXmin(int bound) {
    int oldest = bound;
    for (int offset = 0; offset < procs.count(); offset++) {
      PgxactEntry entry = entries[procs.slotAt(offset)];
      oldest = lower(lower(oldest, entry.xid()), entry.xmin());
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
    return entries[slot].xid();
  }

  @Override
  public Xids subxids(int slot) {
    return subxids[slot];
  }

  @Override
  public void checkAtRest() {
    for (PgxactEntry entry : entries) {
      requireEqual("X7", "a PGXACT's xid", entry.xid(), INVALID);
      requireEqual("X7", "a PGXACT's xmin", entry.xmin(), INVALID);
      requireEqual("X7", "a PGXACT's nxids", entry.subxidCount(), 0);
    }
  }
}
