package org.lockbench.procarray;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;

import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;

/** Until 9.5: every committer queues for ProcArrayLock itself. */
public final class ExclusiveEnding implements XidEnding {
  private final LWLock lock;
  private final Clearer clearer;

  public ExclusiveEnding(LWLock procArrayLock, Clearer clearer) {
    this.lock = procArrayLock;
    this.clearer = clearer;
  }

  @Override
  public void end(Backend backend, int latestXid) {
    lock.acquire(backend, EXCLUSIVE);
    clearer.clear(backend.slot(), latestXid);
    lock.release(backend, EXCLUSIVE);
  }

  /** It has no state of its own. */
  @Override
  public void checkAtRest() {}
}
