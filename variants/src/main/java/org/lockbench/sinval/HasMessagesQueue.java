package org.lockbench.sinval;

import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.SharedMemory;

/** 9.2 (b4fbe392): senders flag every backend, and a poll that finds nothing takes no lock. */
public final class HasMessagesQueue extends LockedQueue {
  public HasMessagesQueue(SharedMemory memory, SinvalSettings settings, LWLock.Factory lwlocks) {
    super(memory, settings, lwlocks);
  }

  @Override
  void afterPublishing() {
    for (ProcState state : states) {
      state.setHasMessages(true);
    }
  }

  @Override
  boolean mayHaveMessages(ProcState state) {
    return state.hasMessages();
  }

  /** Any later, and it could wipe the flag of a message that this batch will not see (I4). */
  @Override
  void beforeReadingMax(ProcState state) {
    state.setHasMessages(false);
  }

  @Override
  void afterPartialBatch(ProcState state) {
    state.setHasMessages(true);
  }
}
