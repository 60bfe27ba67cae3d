package org.lockbench.checks.procarray;

import static org.lockbench.procarray.XidLog.NO_LOG;
import static org.lockbench.procarray.Xids.FIRST_NORMAL;
import static org.lockbench.shmem.InvariantViolation.require;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.lockbench.backend.Backend;
import org.lockbench.checks.internal.Returned;
import org.lockbench.procarray.ProcArray;
import org.lockbench.procarray.Snapshot;
import org.lockbench.shmem.SharedMemory;

/**
 * Drives a ProcArray, and holds each answer against what had begun and returned by then. A set of
 * xids is an int with a bit for each.
 */
final class History {
  private final ProcArray procArray;
  private final Session[] sessions;
  private final AtomicInteger assigned = new AtomicInteger();
  private final AtomicInteger endBegun = new AtomicInteger();
  private final Returned endReturned;
  private final AtomicInteger horizons = new AtomicInteger();

  /** What only one backend touches, until the check at rest. */
  private static final class Session {
    final List<Integer> finishedSets = new ArrayList<>();
    int ownXids;
  }

  History(SharedMemory memory, ProcArray procArray) {
    this.procArray = procArray;
    endReturned = new Returned(memory, procArray.running().backends());
    sessions =
        Stream.generate(Session::new).limit(procArray.running().backends()).toArray(Session[]::new);
  }

  void assignXid(Backend backend) {
    own(backend, procArray.assignXid(backend, NO_LOG));
  }

  void assignSubxid(Backend backend) {
    own(backend, procArray.assignSubxid(backend, NO_LOG));
  }

  private void own(Backend backend, int xid) {
    require("X1", (include(assigned, 1 << xid) & 1 << xid) == 0, "an xid was assigned twice");
    sessions[backend.slot()].ownXids |= 1 << xid;
  }

  /** Rolls back the newest savepoint. */
  void rollBack(Backend backend) {
    int subxid = 1 << procArray.newestSubxid(backend);
    include(endBegun, subxid);
    procArray.abortSubxid(backend);
    endReturned.add(backend, subxid);
    sessions[backend.slot()].ownXids &= ~subxid;
  }

  void end(Backend backend) {
    Session session = sessions[backend.slot()];
    include(endBegun, session.ownXids);
    procArray.endTransaction(backend);
    endReturned.add(backend, session.ownXids);
    session.ownXids = 0;
  }

  /** A transaction that does nothing but take an xid. */
  void commit(Backend backend) {
    assignXid(backend);
    end(backend);
  }

  /** Takes a snapshot, checks it, and drops it. */
  void runStatement(Backend backend) {
    Session session = sessions[backend.slot()];
    int mustBeFinished = endReturned.known();
    Snapshot snapshot = procArray.takeSnapshot(backend);
    int mayBeFinished = endBegun.get();
    snapshot.check();
    int finished = finishedIn(snapshot) & ~session.ownXids;
    require("X3", (mustBeFinished & ~finished) == 0, "a snapshot shows an ended xid as running");
    require("X3", (finished & ~mayBeFinished) == 0, "a snapshot shows a running xid as finished");
    session.finishedSets.add(finished);
    int known = include(horizons, 1 << snapshot.horizon());
    require("X5", known >>> snapshot.xmin() <= 1, "a horizon overtook a live snapshot's xmin");
    procArray.dropSnapshot(backend);
  }

  private static int finishedIn(Snapshot snapshot) {
    int finished = 0;
    for (int xid = FIRST_NORMAL; xid < snapshot.xmax(); xid++) {
      finished |= snapshot.isRunning(xid) ? 0 : 1 << xid;
    }
    return finished;
  }

  void computeHorizon(Backend backend) {
    include(horizons, 1 << procArray.oldestXmin(backend));
  }

  void reconnect(Backend backend) {
    procArray.disconnect(backend);
    procArray.connect(backend);
  }

  /** Ends what is still running, so that the checks at rest apply. */
  void finish(Backend any) {
    runStatement(any);
    for (int slot = 0; slot < sessions.length; slot++) {
      if (procArray.hasXid(any.peer(slot))) {
        end(any.peer(slot));
      }
    }
    procArray.checkAtRest();
    List<Integer> sets = new ArrayList<>();
    for (Session session : sessions) {
      sets.addAll(session.finishedSets);
    }
    for (int one : sets) {
      for (int other : sets) {
        int both = one & other;
        require("X4", both == one || both == other, "two snapshots disagree on the order of ends");
      }
    }
  }

  /** Returns the set as it was. */
  private static int include(AtomicInteger set, int members) {
    return set.getAndAccumulate(members, (before, more) -> before | more);
  }
}
