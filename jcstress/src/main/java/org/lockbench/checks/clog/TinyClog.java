package org.lockbench.checks.clog;

import static org.lockbench.clog.ClogSubject.CLOG;
import static org.lockbench.clog.XidStatus.ABORTED;
import static org.lockbench.clog.XidStatus.IN_PROGRESS;
import static org.lockbench.lwlock.LwlockSubject.LWLOCK;
import static org.lockbench.procarray.Xids.FIRST_NORMAL;
import static org.lockbench.procarray.Xids.INVALID;

import java.util.Arrays;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.checks.UnderTest;
import org.lockbench.checks.group.BusyLock;
import org.lockbench.clog.Clog;
import org.lockbench.clog.ClogSettings;
import org.lockbench.clog.XidStatus;
import org.lockbench.lwlock.LWLock;
import org.lockbench.procarray.RunningXids;
import org.lockbench.procarray.XidList;
import org.lockbench.procarray.Xids;
import org.lockbench.shmem.InvariantViolation;
import org.lockbench.shmem.SharedMemory;

/**
 * The variant being tested, in miniature: a page is one word of eight xids, a bank is two buffers,
 * and the disk holds five pages. It remembers what every status should be.
 */
final class TinyClog implements RunningXids {
  static final int XIDS_PER_PAGE = 8;
  static final int DISK_PAGES = 5;

  private static final int BANK_SIZE = 2;
  private static final int MAX_SUBXIDS = 5;

  private final Clog clog;
  private final int[] xids;
  private final XidList[] subxids;
  private final XidStatus[] expected;
  private final int xidsPerPage;
  private int pages = 1;

  TinyClog(SharedMemory memory, Backends backends, int banks, int pages, LWLock.Factory lwlocks) {
    this(memory, backends, banks, pages, XIDS_PER_PAGE, lwlocks);
  }

  TinyClog(
      SharedMemory memory,
      Backends backends,
      int banks,
      int pages,
      int xidsPerPage,
      LWLock.Factory lwlocks) {
    this.xidsPerPage = xidsPerPage;
    expected = new XidStatus[(pages + 2) * xidsPerPage];
    xids = new int[backends.count()];
    subxids = new XidList[backends.count()];
    Arrays.setAll(subxids, slot -> new XidList(MAX_SUBXIDS));
    Arrays.fill(expected, IN_PROGRESS);
    ClogSettings settings =
        new ClogSettings(banks * BANK_SIZE, BANK_SIZE, xidsPerPage, DISK_PAGES, 0);
    clog = UnderTest.factory(CLOG).create(memory, settings, lwlocks, this);
    while (this.pages < pages) {
      addPage(backends.get(0));
    }
  }

  /** The newest page keeps one buffer, so all the others take turns in the second. */
  static TinyClog inTwoBuffers(SharedMemory memory, Backends backends, int pages) {
    return new TinyClog(memory, backends, 1, pages, UnderTest.factory(LWLOCK));
  }

  /** Two pages in memory, in different banks if there are banks, whose locks always seem busy. */
  static TinyClog busy(SharedMemory memory, Backends backends) {
    return new TinyClog(memory, backends, 2, 2, BusyLock.over(UnderTest.factory(LWLOCK)));
  }

  /** As {@link #busy}, for the variants with groups. Pages 0 and 2 share a buffer in their bank. */
  static TinyClog staged(SharedMemory memory, Backends backends, InjectionPoints points) {
    LWLock.Factory lwlocks = UnderTest.factory(LWLOCK);
    LWLock.Factory busy = address -> points.attachTo(new BusyLock(lwlocks.create(address)));
    TinyClog tiny = new TinyClog(memory, backends, 2, DISK_PAGES, busy);
    points.attachTo(tiny.clog);
    return tiny;
  }

  /** An xid by its place. The first three of page 0 are not for use. */
  static int xidAt(int page, int index) {
    return page * XIDS_PER_PAGE + index;
  }

  /** One thread at a time, as under XidGenLock. */
  void addPage(Backend backend) {
    clog.extend(backend, pages++ * xidsPerPage);
  }

  void truncate(Backend backend, int oldestXid) {
    clog.truncate(backend, oldestXid);
  }

  /** Advertises a transaction, as ProcArray would. */
  void begin(Backend backend, int xid, int... ownSubxids) {
    xids[backend.slot()] = xid;
    for (int subxid : ownSubxids) {
      subxids[backend.slot()].add(subxid);
    }
  }

  /** Aborts the newest subxid, which is still advertised while its status is set. */
  void rollBack(Backend backend) {
    XidList own = subxids[backend.slot()];
    int[] before = new int[own.count()];
    Arrays.setAll(before, own::get);
    int subxid = before[before.length - 1];
    clog.setStatus(backend, subxid, Xids.EMPTY, ABORTED);
    expected[subxid] = ABORTED;
    own.clear();
    begin(backend, xid(backend.slot()), Arrays.copyOf(before, before.length - 1));
  }

  void end(Backend backend, XidStatus status) {
    int xid = xid(backend.slot());
    XidList own = subxids[backend.slot()];
    clog.setStatus(backend, xid, own, status);
    expected[xid] = status;
    for (int index = 0; index < own.count(); index++) {
      expected[own.get(index)] = status;
    }
    xids[backend.slot()] = INVALID;
    own.clear();
  }

  /** A whole transaction without subxids. */
  void write(Backend backend, int xid, XidStatus status) {
    begin(backend, xid);
    end(backend, status);
  }

  XidStatus status(Backend backend, int xid) {
    return clog.status(backend, xid);
  }

  /** Reads an xid that nobody is writing, and checks C1. */
  void verify(Backend backend, int xid) {
    XidStatus status = status(backend, xid);
    if (status != expected[xid]) {
      throw new InvariantViolation("C1", "xid " + xid + " is " + status + ", not " + expected[xid]);
    }
  }

  /** Checks every xid, so also those that nobody wrote (C2). */
  void checkAtRest() {
    clog.checkAtRest();
    clog.checkStatuses(FIRST_NORMAL, pages * xidsPerPage, xid -> expected[xid]);
  }

  @Override
  public int backends() {
    return xids.length;
  }

  @Override
  public int xid(int slot) {
    return xids[slot];
  }

  @Override
  public Xids subxids(int slot) {
    return subxids[slot];
  }
}
