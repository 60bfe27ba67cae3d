package org.lockbench.clog;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;

import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.procarray.Xids;
import org.lockbench.shmem.SharedMemory;

/** Until version 10: every writer takes CLogControlLock exclusively. */
public sealed class ControlLockClog extends PostgresClog permits GroupUpdateClog {
  public ControlLockClog(SharedMemory memory, ClogSettings settings, LWLock.Factory lwlocks) {
    this(new Slru(memory, settings, 1, lwlocks));
  }

  ControlLockClog(Slru slru) {
    super(slru);
  }

  @Override
  void setPageStatus(
      Backend backend, int page, int xid, Xids subxids, int from, int to, XidStatus status) {
    LWLock lock = slru.controlLock(page);
    lock.acquire(backend, EXCLUSIVE);
    setInBuffer(backend, slru.fetch(backend, page), xid, subxids, from, to, status);
    lock.release(backend, EXCLUSIVE);
  }
}
