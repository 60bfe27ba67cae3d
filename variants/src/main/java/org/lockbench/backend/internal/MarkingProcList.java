package org.lockbench.backend.internal;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.Address;

/** A list whose wakers mark whom they take off, so that a waiter can leave without a search. */
public final class MarkingProcList extends ProcList {
  public MarkingProcList(Address address) {
    super(address);
  }

  @Override
  protected void detach(Backend waiter) {
    unlink(waiter);
    waiter.proc().markPendingWakeup();
  }

  /** Returns false if a waker has already taken the backend off, and so will post to it. */
  public boolean leave(Backend backend) {
    boolean queued = backend.proc().isQueued();
    if (queued) {
      unlink(backend);
      backend.proc().stopWaiting();
    }
    return queued;
  }
}
