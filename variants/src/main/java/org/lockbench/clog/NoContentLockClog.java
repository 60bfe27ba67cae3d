package org.lockbench.clog;

import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.procarray.Xids;
import org.lockbench.shmem.SharedMemory;

/** Writers share the control lock, which only keeps the page in, and set each status by CAS. */
public final class NoContentLockClog extends PostgresClog {
  public NoContentLockClog(SharedMemory memory, ClogSettings settings, LWLock.Factory lwlocks) {
    super(new Slru(memory, settings, 1, lwlocks));
  }

  @Override
  void setPageStatus(
      Backend backend, int page, int xid, Xids subxids, int from, int to, XidStatus status) {
    int hold = slru.fetchShared(backend, page);
    setInBuffer(backend, Slru.slotOf(hold), xid, subxids, from, to, status);
    slru.release(backend, page, hold);
  }

  @Override
  void setBits(Backend backend, int slot, int xid, XidStatus status) {
    slru.buffers.setAtomically(backend, slot, xid, status);
  }

  @Override
  XidStatus getBits(Backend backend, int slot, int xid) {
    return slru.buffers.getUnlocked(slot, xid);
  }
}
