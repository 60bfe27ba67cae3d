package org.lockbench.wal;

import org.lockbench.backend.Backend;

/** 9.1: one sync serves many committers, but each takes WALWriteLock in turn to find that out. */
final class WriteLockFlush implements WalFlush {
  private final Wal wal;
  private final WalWriter writer;

  WriteLockFlush(Wal wal) {
    this.wal = wal;
    writer = wal.writer();
  }

  @Override
  public void flush(Backend backend, long position) {
    if (writer.knowsFlushed(backend, position)) {
      return;
    }
    long target = writer.refreshTarget(backend, position);
    if (writer.knowsFlushed(backend, position)) {
      return;
    }
    long finished = wal.awaitInserted(backend, target);
    writer.lock(backend);
    if (!writer.knowsFlushed(backend, position)) {
      writer.writeAndSync(backend, wal.extendTarget(backend, finished));
    }
    writer.unlock(backend);
  }
}
