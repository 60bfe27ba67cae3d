package org.lockbench.clog;

import static org.lockbench.buffer.internal.PoolSettings.MISS_COST;
import static org.lockbench.clog.ClogSubject.CLOG;
import static org.lockbench.clog.XidStatus.ABORTED;
import static org.lockbench.clog.XidStatus.COMMITTED;
import static org.lockbench.clog.XidStatus.IN_PROGRESS;
import static org.lockbench.clog.XidStatus.SUB_COMMITTED;
import static org.lockbench.clog.internal.StatusHistory.LOOK_BACK;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.procarray.Xids.FIRST_NORMAL;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.List;
import java.util.OptionalLong;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Tally;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Workload;
import org.lockbench.clog.internal.StatusHistory;
import org.lockbench.lwlock.LWLock;
import org.lockbench.procarray.ProcArraySettings;
import org.lockbench.workload.internal.DrawsXids;
import org.lockbench.workload.internal.Sizing;

/** A transaction as the CLOG sees it: look up some earlier xids, then record the outcome. */
final class ClogWorkload implements Workload, DrawsXids {
  private static final Setting<Integer> BUFFERS =
      Setting.integer("buffers", 128, 4, 4096, "CLOG pages in memory: 32 until 9.5, then 128");
  private static final Setting<Integer> SUBTRANSACTIONS =
      Setting.integer(
          "subtransactions",
          2,
          0,
          ProcArraySettings.MAX_CACHED_SUBXIDS,
          "Subxids in each transaction; above 5, no groups");
  private static final Setting<Integer> LOOKUPS =
      Setting.integer("lookups", 2, 0, 1000, "Statuses read in each transaction");

  static final List<Setting<?>> SETTINGS =
      List.of(
          BUFFERS,
          SUBTRANSACTIONS,
          LOOKUPS,
          LOOK_BACK,
          MISS_COST,
          Setting.variantOf(LWLOCK, "atomic"));

  private static final int XIDS_PER_BYTE = 4;
  private static final int GOLDEN_RATIO = 0x9E3779B9;

  private final Backend firstBackend;
  private final Clog clog;
  private final ClogXids xids;
  private final int xidsPerTransaction;
  private final int lookups;
  private final int lookBack;

  /** Each iteration starts on a full look-back of committed history. */
  private final int firstXid;

  private final Tally transactions;
  private final Tally wrongAnswers;
  private long earlierTransactions;

  ClogWorkload(Setup setup) {
    int subxids = setup.get(SUBTRANSACTIONS);
    xidsPerTransaction = 1 + subxids;
    lookups = setup.get(LOOKUPS);
    lookBack = setup.get(LOOK_BACK);
    firstXid = FIRST_NORMAL + lookBack;
    ClogSettings settings = ClogSettings.of(setup.get(BUFFERS), lookBack, setup.get(MISS_COST));
    long diskXids = (long) settings.diskPages() * ClogSettings.XIDS_PER_PAGE;
    Sizing.of(setup).addSpareBytes((diskXids - lookBack) / XIDS_PER_BYTE);
    LWLock.Factory lwlocks = setup.variant(LWLOCK);
    xids =
        new ClogXids(
            setup.memory(), lwlocks, setup.threads(), subxids, lookBack, settings.diskPages());
    clog = setup.variant(CLOG).create(setup.memory(), settings, lwlocks, xids);
    transactions = new Tally(setup.threads());
    wrongAnswers = new Tally(setup.threads());
    firstBackend = setup.backends().get(0);
  }

  @Override
  public void prewarm() {
    beginIteration();
  }

  @Override
  public void beginIteration() {
    clog.reset(firstXid);
    xids.reset(firstXid);
    earlierTransactions = transactions.sum();
  }

  @Override
  public int operate(Backend backend) {
    int xid = xids.begin(backend, clog);
    int committed = 0;
    for (int lookup = 0; lookup < lookups; lookup++) {
      committed += lookUp(backend, xid - 1 - backend.nextInt(lookBack)) == COMMITTED ? 1 : 0;
    }
    clog.setStatus(backend, xid, xids.subxids(backend.slot()), outcome(xid));
    xids.end(backend);
    transactions.add(backend, 1);
    return committed;
  }

  private XidStatus lookUp(Backend backend, int xid) {
    XidStatus status = clog.status(backend, xid);
    boolean mayBeRunning = xid >= firstXid && (status == IN_PROGRESS || status == SUB_COMMITTED);
    if (!mayBeRunning && status != outcome(xid)) {
      wrongAnswers.add(backend, 1);
    }
    return status;
  }

  /** One transaction in 64 aborts, scattered so that no two pages look alike. */
  private XidStatus outcome(int xid) {
    if (xid < firstXid) {
      return COMMITTED;
    }
    int transaction = (xid - firstXid) / xidsPerTransaction;
    return (transaction * GOLDEN_RATIO) >>> 26 == 0 ? ABORTED : COMMITTED;
  }

  @Override
  public void check(long operations) {
    clog.checkAtRest();
    requireEqual("C1", "the number of wrong answers", wrongAnswers.sum(), 0);
    long expectedNextXid =
        firstXid + (transactions.sum() - earlierTransactions) * xidsPerTransaction;
    requireEqual("X1", "nextXid", xids.nextXid(), expectedNextXid);
    clog.checkStatuses(firstXid, xids.nextXid(), this::outcome);
    requireEqual("O1", "the number of transactions", transactions.sum(), operations);
    int oldest = Math.max(firstXid, xids.nextXid() - lookBack);
    StatusHistory.requireRecorded(clog, firstBackend, oldest, xids.nextXid(), this::outcome);
  }

  @Override
  public OptionalLong xidsLeft() {
    return OptionalLong.of(xids.xidsLeft());
  }
}
