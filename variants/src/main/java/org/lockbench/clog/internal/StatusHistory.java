package org.lockbench.clog.internal;

import static org.lockbench.clog.ClogSettings.XIDS_PER_PAGE;

import java.util.function.IntFunction;
import org.lockbench.backend.Backend;
import org.lockbench.catalog.Setting;
import org.lockbench.clog.Clog;
import org.lockbench.clog.XidStatus;
import org.lockbench.shmem.InvariantViolation;

/** The finished xids that a workload looks back on. */
public final class StatusHistory {
  public static final Setting<Integer> LOOK_BACK =
      Setting.integer(
          "lookBack",
          2_000_000,
          1,
          200_000_000,
          "CLOG lookups spread evenly over this many recent xids");

  private StatusHistory() {}

  /**
   * Asks at rest, as an operation would, whether the work was done (O1). It stays on the newest
   * page, which is never evicted, so that it causes no I/O.
   */
  public static void requireRecorded(
      Clog clog, Backend backend, int oldestXid, int nextXid, IntFunction<XidStatus> expected) {
    int pageStart = (nextXid - 1) / XIDS_PER_PAGE * XIDS_PER_PAGE;
    for (int xid = Math.max(oldestXid, pageStart); xid < nextXid; xid++) {
      XidStatus status = clog.status(backend, xid);
      if (status != expected.apply(xid)) {
        throw new InvariantViolation(
            "O1", "xid " + xid + " ended as " + expected.apply(xid) + ", but reads as " + status);
      }
    }
  }
}
