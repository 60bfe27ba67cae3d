package org.lockbench.clog;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LockMode.SHARED;

import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.procarray.Xids;
import org.lockbench.shmem.SharedMemory;

/** Writers share the control lock, which only keeps the page in, and lock the page's content. */
public final class GranularLockingClog extends PostgresClog {
  private final LWLock[] contentLocks;

  public GranularLockingClog(SharedMemory memory, ClogSettings settings, LWLock.Factory lwlocks) {
    super(new Slru(memory, settings, 1, lwlocks));
    contentLocks = Slru.locks(memory, "CLOG content locks", settings.buffers(), lwlocks);
  }

  @Override
  void setPageStatus(
      Backend backend, int page, int xid, Xids subxids, int from, int to, XidStatus status) {
    int hold = slru.fetchShared(backend, page);
    int slot = Slru.slotOf(hold);
    contentLocks[slot].acquire(backend, EXCLUSIVE);
    setInBuffer(backend, slot, xid, subxids, from, to, status);
    contentLocks[slot].release(backend, EXCLUSIVE);
    slru.release(backend, page, hold);
  }

  @Override
  XidStatus getBits(Backend backend, int slot, int xid) {
    contentLocks[slot].acquire(backend, SHARED);
    XidStatus status = super.getBits(backend, slot, xid);
    contentLocks[slot].release(backend, SHARED);
    return status;
  }

  @Override
  public void checkAtRest() {
    super.checkAtRest();
    for (LWLock lock : contentLocks) {
      lock.checkAtRest();
    }
  }
}
