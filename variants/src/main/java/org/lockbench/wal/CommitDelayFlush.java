package org.lockbench.wal;

import org.lockbench.backend.Backend;

/** 9.3 (f11e8be3): the leader alone sleeps, holding WALWriteLock, so that more commits join it. */
final class CommitDelayFlush extends AcquireOrWaitFlush {
  private final CommitDelay delay;

  CommitDelayFlush(Wal wal, CommitDelay delay) {
    super(wal);
    this.delay = delay;
  }

  @Override
  long chooseTarget(Backend backend, long finished) {
    if (delay.micros() == 0 || !delay.hasSiblings().test(backend)) {
      return super.chooseTarget(backend, finished);
    }
    backend.sleep(delay.micros());
    // Safe under the lock only because results never fall (W3): whoever needs the lock has
    // published a position that this wait accepts.
    return super.chooseTarget(backend, wal.awaitInserted(backend, finished));
  }
}
