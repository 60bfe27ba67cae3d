package org.lockbench.wal;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;

import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.SharedMemory;

/** 9.3: one lock covers the whole insertion, even the write of a page that is in the way. */
final class SingleLockWal implements Wal {
  private final WalWriter writer;
  private final WalBuffers buffers;
  private final InsertPosition position;
  private final LWLock insertLock;

  SingleLockWal(SharedMemory memory, WalSettings settings, LWLock.Factory lwlocks) {
    writer = new WalWriter(memory, settings, lwlocks);
    buffers = writer.buffers();
    position = new InsertPosition(memory, settings);
    insertLock = lwlocks.allocate(memory, "WALInsertLock");
  }

  @Override
  public long insert(Backend backend, int length) {
    WalRecord record = buffers.assemble(backend, length);
    long requested = 0;
    insertLock.acquire(backend, EXCLUSIVE);
    position.reserve(record);
    record.finishChecksum();
    for (long at = record.start(); at < record.end(); at = buffers.copy(record, at)) {
      if (at == buffers.pageStart(at) && advanceBuffer(backend, at)) {
        requested = at;
      }
    }
    insertLock.release(backend, EXCLUSIVE);
    long filled = buffers.pageStart(record.end());
    if (filled > Math.max(record.start(), requested)) {
      writer.request(backend, filled);
    }
    return record.end();
  }

  /** {@code AdvanceXLInsertBuffer}. Returns whether it raised the Write request to the new page. */
  private boolean advanceBuffer(Backend backend, long pageStart) {
    long oldPageEnd = buffers.oldPageEnd(pageStart);
    boolean inDoubt = !writer.knowsWritten(backend, oldPageEnd);
    if (inDoubt) {
      writer.request(backend, pageStart);
      if (!writer.knowsWritten(backend, oldPageEnd)) {
        writer.writeOut(backend, oldPageEnd);
      }
    }
    buffers.initialize(pageStart);
    return inDoubt;
  }

  /** Records are copied in order, so nobody learns of a position with a gap below it. */
  @Override
  public long awaitInserted(Backend backend, long upto) {
    return upto;
  }

  /** Only conditionally, because the lock's holder may be waiting for WALWriteLock. */
  @Override
  public long extendTarget(Backend backend, long finished) {
    if (!insertLock.tryAcquire(backend, EXCLUSIVE)) {
      return finished;
    }
    long inserted = position.current();
    insertLock.release(backend, EXCLUSIVE);
    return inserted;
  }

  @Override
  public WalWriter writer() {
    return writer;
  }

  @Override
  public void checkAtRest() {
    position.checkAtRest(buffers);
    insertLock.checkAtRest();
  }
}
