package org.lockbench.clog;

import static org.lockbench.backend.Backend.NONE;
import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.procarray.Xids.INVALID;

import java.util.List;
import org.lockbench.backend.Backend;
import org.lockbench.group.GroupList;
import org.lockbench.group.GroupList.Role;
import org.lockbench.lwlock.LWLock;
import org.lockbench.procarray.RunningXids;
import org.lockbench.procarray.Xids;
import org.lockbench.shmem.SharedMemory;

/**
 * Version 11 (baaf272a): writers that find the control lock busy have one of them write for all.
 * Version 17 (53c2a97a) keeps this, over an SLRU with a lock for each bank.
 */
public final class GroupUpdateClog extends ControlLockClog {
  private static final int THRESHOLD_SUBTRANS_CLOG_OPT = 5;

  private final RunningXids running;
  private final GroupList<ClogRequest> group;

  private GroupUpdateClog(SharedMemory memory, Slru slru, RunningXids running) {
    super(slru);
    this.running = running;
    List<ClogRequest> requests =
        memory
            .allocatePadded("PGPROC.clogGroup", ClogRequest.STRUCT, running.backends())
            .map(ClogRequest::new);
    group =
        new GroupList<>(
            memory, "clogGroupFirst", requests, (own, head) -> own.page() == head.page());
  }

  public static Clog withOneLock(
      SharedMemory memory, ClogSettings settings, LWLock.Factory lwlocks, RunningXids running) {
    return new GroupUpdateClog(memory, new Slru(memory, settings, 1, lwlocks), running);
  }

  public static Clog withBanks(
      SharedMemory memory, ClogSettings settings, LWLock.Factory lwlocks, RunningXids running) {
    Slru slru = new Slru(memory, settings, settings.banks(), lwlocks);
    return new GroupUpdateClog(memory, slru, running);
  }

  @Override
  void setPageStatus(
      Backend backend, int page, int xid, Xids subxids, int from, int to, XidStatus status) {
    boolean allOnThisPage = xid != INVALID && to == subxids.count();
    if (allOnThisPage && isAdvertised(backend.slot(), xid, subxids)) {
      LWLock lock = slru.controlLock(page);
      if (lock.tryAcquire(backend, EXCLUSIVE)) {
        setInBuffer(backend, slru.fetch(backend, page), xid, subxids, from, to, status);
        lock.release(backend, EXCLUSIVE);
        return;
      }
      group.member(backend.slot()).fill(xid, status, page);
      Role role = group.join(backend);
      if (role == Role.LEADER) {
        lead(backend, page);
      }
      if (role != Role.OUTSIDER) {
        return;
      }
    }
    super.setPageStatus(backend, page, xid, subxids, from, to, status);
  }

  /** A leader takes the subxids from PGPROC, so they must be the very ones asked for, and few. */
  private boolean isAdvertised(int slot, int xid, Xids subxids) {
    Xids cached = running.subxids(slot);
    int count = subxids.count();
    if (xid != running.xid(slot) || count > THRESHOLD_SUBTRANS_CLOG_OPT) {
      return false;
    }
    boolean same = count == cached.count();
    for (int index = 0; same && index < count; index++) {
      same = subxids.get(index) == cached.get(index);
    }
    return same;
  }

  /**
   * A group can span pages: between a newcomer's comparison and its CAS, the head may finish and
   * become the head again for another page. So each member's page is locked and fetched anew.
   */
  private void lead(Backend leader, int ownPage) {
    int lockedPage = ownPage;
    // The group grows for as long as this blocks.
    slru.controlLock(lockedPage).acquire(leader, EXCLUSIVE);
    int first = group.detachAll();
    for (int member = first; member != NONE; member = group.next(member)) {
      ClogRequest request = group.member(member);
      int page = request.page();
      if (slru.bankOf(page) != slru.bankOf(lockedPage)) {
        slru.controlLock(lockedPage).release(leader, EXCLUSIVE);
        slru.controlLock(page).acquire(leader, EXCLUSIVE);
        lockedPage = page;
      }
      Xids subxids = running.subxids(member);
      int slot = slru.fetch(leader, page);
      setInBuffer(leader, slot, request.xid(), subxids, 0, subxids.count(), request.status());
    }
    slru.controlLock(lockedPage).release(leader, EXCLUSIVE);
    group.wake(leader, first);
  }

  @Override
  public void checkAtRest() {
    super.checkAtRest();
    group.checkAtRest();
  }
}
