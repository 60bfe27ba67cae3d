package org.lockbench.checks.procarray;

import static org.lockbench.procarray.XidLog.NO_LOG;
import static org.lockbench.procarray.Xids.FIRST_NORMAL;
import static org.lockbench.procarray.Xids.INVALID;

import java.util.Arrays;
import org.jetbrains.lincheck.datastructures.Operation;
import org.jetbrains.lincheck.datastructures.Param;
import org.jetbrains.lincheck.datastructures.ThreadIdGen;
import org.jetbrains.lincheck.datastructures.Validate;
import org.lockbench.checks.Fixture;
import org.lockbench.procarray.ProcArray;
import org.lockbench.procarray.Snapshot;

/** Assignments, ends and snapshots must each take effect at one instant. */
public final class RunningSet extends Fixture {
  private static final int BACKENDS = 5;

  private final ProcArray procArray = TinyProcArray.of(memory, backends);

  /** Everyone starts with an xid, so that the first operation can already be an end. */
  public RunningSet() {
    super(BACKENDS);
    for (int slot = 0; slot < BACKENDS; slot++) {
      procArray.assignXid(backend(slot), NO_LOG);
    }
  }

  /** Returns the new xid, or none if there was a transaction to end. */
  @Operation
  public int beginOrEnd(@Param(gen = ThreadIdGen.class) int slot) {
    if (procArray.hasXid(backend(slot))) {
      procArray.endTransaction(backend(slot));
      return INVALID;
    }
    return procArray.assignXid(backend(slot), NO_LOG);
  }

  /** Returns the finished xids, a bit for each. */
  @Operation
  public int snapshot(@Param(gen = ThreadIdGen.class) int slot) {
    Snapshot snapshot = procArray.takeSnapshot(backend(slot));
    int own = procArray.running().xid(slot);
    int finished = 0;
    for (int xid = FIRST_NORMAL; xid < snapshot.xmax(); xid++) {
      finished |= xid == own || snapshot.isRunning(xid) ? 0 : 1 << xid;
    }
    procArray.dropSnapshot(backend(slot));
    return finished;
  }

  @Validate
  public void atRest() {
    checkBackendsAtRest();
  }

  /** The specification. */
  public static final class Sequential {
    private final int[] xids = new int[BACKENDS];
    private int nextXid = FIRST_NORMAL;
    private int finished;

    public Sequential() {
      Arrays.setAll(xids, slot -> nextXid++);
    }

    public int beginOrEnd(int slot) {
      if (xids[slot] == INVALID) {
        xids[slot] = nextXid++;
      } else {
        finished |= 1 << xids[slot];
        xids[slot] = INVALID;
      }
      return xids[slot];
    }

    public int snapshot(int slot) {
      return finished;
    }
  }
}
