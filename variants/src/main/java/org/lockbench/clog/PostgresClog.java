package org.lockbench.clog;

import static org.lockbench.clog.XidStatus.ABORTED;
import static org.lockbench.clog.XidStatus.COMMITTED;
import static org.lockbench.clog.XidStatus.SUB_COMMITTED;
import static org.lockbench.procarray.Xids.FIRST_NORMAL;
import static org.lockbench.procarray.Xids.INVALID;

import java.util.function.IntFunction;
import org.lockbench.backend.Backend;
import org.lockbench.procarray.Xids;

/** What every variant has: the SLRU, and the order in which a transaction's statuses are set. */
abstract class PostgresClog implements Clog {
  final Slru slru;

  PostgresClog(Slru slru) {
    this.slru = slru;
    slru.reset(FIRST_NORMAL);
  }

  /**
   * {@code TransactionIdSetPageStatus}: locks one page and calls {@link #setInBuffer}.
   *
   * @param xid the top of the tree if it is on this page, else {@code INVALID}
   * @param from with {@code to}, the range of {@code subxids} that is on this page
   */
  abstract void setPageStatus(
      Backend backend, int page, int xid, Xids subxids, int from, int to, XidStatus status);

  /** Sets one status, with whatever locks {@link #setPageStatus} took. */
  void setBits(Backend backend, int slot, int xid, XidStatus status) {
    slru.buffers.set(slot, xid, status);
  }

  /** Gets one status, with the control lock held in either mode. */
  XidStatus getBits(Backend backend, int slot, int xid) {
    return slru.buffers.get(slot, xid);
  }

  @Override
  public final XidStatus status(Backend backend, int xid) {
    int page = slru.pageOf(xid);
    int hold = slru.fetchShared(backend, page);
    XidStatus status = getBits(backend, Slru.slotOf(hold), xid);
    slru.release(backend, page, hold);
    return status;
  }

  @Override
  public final void setStatus(Backend backend, int xid, Xids subxids, XidStatus status) {
    if (xid < FIRST_NORMAL || (status != COMMITTED && status != ABORTED)) {
      throw new IllegalArgumentException("xid " + xid + " cannot end as " + status);
    }
    int page = slru.pageOf(xid);
    int onTopPage = endOfPage(subxids, 0, page);
    // The top xid's page is the moment of commit: until then the others must defer to it (C3).
    if (status == COMMITTED) {
      setByPages(backend, subxids, onTopPage, SUB_COMMITTED);
    }
    setPageStatus(backend, page, xid, subxids, 0, onTopPage, status);
    setByPages(backend, subxids, onTopPage, status);
  }

  private void setByPages(Backend backend, Xids subxids, int first, XidStatus status) {
    int from = first;
    while (from < subxids.count()) {
      int page = slru.pageOf(subxids.get(from));
      int to = endOfPage(subxids, from, page);
      setPageStatus(backend, page, INVALID, subxids, from, to, status);
      from = to;
    }
  }

  private int endOfPage(Xids subxids, int from, int page) {
    int to = from;
    while (to < subxids.count() && slru.pageOf(subxids.get(to)) == page) {
      to++;
    }
    return to;
  }

  /** {@code TransactionIdSetPageStatusInternal}, once the page is in {@code slot}. */
  final void setInBuffer(
      Backend backend, int slot, int xid, Xids subxids, int from, int to, XidStatus status) {
    if (xid != INVALID) {
      // A write to disk, or a reader with no content lock, may see any prefix of this (C3).
      if (status == COMMITTED) {
        setEach(backend, slot, subxids, from, to, SUB_COMMITTED);
      }
      setBits(backend, slot, xid, status);
    }
    setEach(backend, slot, subxids, from, to, status);
    slru.markDirty(slot);
  }

  private void setEach(Backend backend, int slot, Xids xids, int from, int to, XidStatus status) {
    for (int index = from; index < to; index++) {
      setBits(backend, slot, xids.get(index), status);
    }
  }

  @Override
  public final void extend(Backend backend, int xid) {
    int page = slru.pageOf(xid);
    if (xid == slru.firstXidOf(page)) {
      slru.createPage(backend, page);
    }
  }

  @Override
  public final void truncate(Backend backend, int oldestXid) {
    slru.truncate(backend, slru.pageOf(Math.max(0, oldestXid)));
  }

  @Override
  public final void reset(int nextXid) {
    if (nextXid < FIRST_NORMAL) {
      throw new IllegalArgumentException("xids start at " + FIRST_NORMAL + ", not " + nextXid);
    }
    slru.reset(nextXid);
  }

  @Override
  public void checkAtRest() {
    slru.checkAtRest();
  }

  @Override
  public final void checkStatuses(int from, int to, IntFunction<XidStatus> expected) {
    slru.checkStatuses(from, to, expected);
  }
}
