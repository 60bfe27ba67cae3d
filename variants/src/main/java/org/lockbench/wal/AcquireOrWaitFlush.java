package org.lockbench.wal;

import org.lockbench.backend.Backend;

/** 9.2 (9b38d46d): a release wakes all committers, and those that it served need no lock. */
sealed class AcquireOrWaitFlush implements WalFlush permits CommitDelayFlush {
  final Wal wal;
  private final WalWriter writer;

  AcquireOrWaitFlush(Wal wal) {
    this.wal = wal;
    writer = wal.writer();
  }

  @Override
  public final void flush(Backend backend, long position) {
    if (writer.knowsFlushed(backend, position)) {
      return;
    }
    long finished;
    do {
      long target = writer.refreshTarget(backend, position);
      if (writer.knowsFlushed(backend, position)) {
        return;
      }
      finished = wal.awaitInserted(backend, target);
    } while (!writer.lockOrWait(backend));
    if (!writer.knowsFlushed(backend, position)) {
      writer.writeAndSync(backend, chooseTarget(backend, finished));
    }
    writer.unlock(backend);
  }

  /** The caller holds WALWriteLock, and is about to sync. */
  long chooseTarget(Backend backend, long finished) {
    return wal.extendTarget(backend, finished);
  }
}
