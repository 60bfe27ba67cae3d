package org.lockbench.procarray.internal;

import static org.lockbench.shmem.InvariantViolation.require;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.procarray.ProcArray;
import org.lockbench.procarray.Snapshot;
import org.lockbench.procarray.XidLog;

/**
 * Questions whose answers show whether a variant does its work (O1). They are asked at rest, and
 * through the methods that operations use, because a variant's own checks may be as lazy as it is.
 */
public final class SnapshotProbes {
  private SnapshotProbes() {}

  public static void snapshotIsCurrent(ProcArray procArray, Backend backend) {
    int nextXid = procArray.nextXid();
    Snapshot snapshot = procArray.takeSnapshot(backend);
    boolean current = !snapshot.isRunning(nextXid - 1) && snapshot.isRunning(nextXid);
    procArray.dropSnapshot(backend);
    require("O1", current, "a new snapshot does not show which xids have ended");
  }

  /**
   * Advertising an xid and ending it cancel out, so a variant that skipped both would leave no
   * trace. Returns how many xids this drew.
   */
  public static int xidsAreAdvertised(
      ProcArray procArray, Backends backends, boolean withSnapshots) {
    int firstXid = procArray.nextXid();
    Backend writer = backends.get(0);
    int xid = procArray.assignXid(writer, XidLog.NO_LOG);
    require("O1", procArray.running().xid(writer.slot()) == xid, "an xid was not advertised");
    if (withSnapshots && backends.count() > 1) {
      // A later xid must end first, or xmax alone would answer, with no scan.
      Backend reader = backends.get(1);
      procArray.assignXid(reader, XidLog.NO_LOG);
      procArray.endTransaction(reader);
      Snapshot snapshot = procArray.takeSnapshot(reader);
      require("O1", snapshot.isRunning(xid), "a snapshot missed a running xid");
      procArray.endTransaction(writer);
      require("O1", procArray.oldestXmin(writer) <= xid, "a snapshot's xmin was not advertised");
      procArray.dropSnapshot(reader);
    } else {
      procArray.endTransaction(writer);
    }
    return procArray.nextXid() - firstXid;
  }
}
