package org.lockbench.pgbench;

import static org.lockbench.fastpath.FastpathSubject.FASTPATH;
import static org.lockbench.shmem.InvariantViolation.requireEqual;
import static org.lockbench.sinval.SinvalSubject.SINVAL;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Tally;
import org.lockbench.buffer.BufferPool;
import org.lockbench.catalog.Setup;
import org.lockbench.fastpath.RelationLocks;
import org.lockbench.fastpath.RelationMode;
import org.lockbench.sinval.InvalidationQueue;
import org.lockbench.sinval.Messages;
import org.lockbench.sinval.SinvalSettings;

/** What {@code lmgr.c} does: a transaction's heavyweight locks, and the polls that follow them. */
final class TransactionLocks implements InvalidationQueue.Receiver {
  private static final int LOCK_PARTITIONS = 16;
  private static final int MOST_LOCKS_HELD = 16;

  /** PostgreSQL sizes the tables for this default, however few connections are busy. */
  private static final int MAX_CONNECTIONS = 100;

  private final RelationLocks locks;
  private final InvalidationQueue invalidations;
  private final Tally strayMessages;

  /** Since 12 (9ddef362), an index scan locks even the index of the table being updated. */
  private final boolean scanKeepsIndexLocked;

  TransactionLocks(Setup setup, ReleaseParts release, int buffers) {
    int threads = setup.threads();
    BufferPool.Parts parts = release.pool();
    int maxLocksPerTransaction = release.version() >= 1900 ? 128 : 64;
    // A tiny pool stands for a tiny server, of which a check builds thousands.
    int connections = Math.max(threads, Math.min(MAX_CONNECTIONS, buffers / 32));
    RelationLocks.Settings settings =
        new RelationLocks.Settings(
            threads,
            MOST_LOCKS_HELD,
            maxLocksPerTransaction,
            parts.lwlock(),
            parts.freelist(),
            release.generation().lockStride(),
            LOCK_PARTITIONS,
            maxLocksPerTransaction * connections);
    locks = release.of(FASTPATH).create(setup.memory(), settings);
    invalidations =
        release.of(SINVAL).create(setup.memory(), SinvalSettings.of(threads), parts.lwlock());
    strayMessages = new Tally(threads);
    scanKeepsIndexLocked = release.version() >= 1200;
  }

  /** {@code StartTransaction}. */
  void begin(Backend backend) {
    locks.lockVirtualXid(backend);
    invalidations.poll(backend, this);
  }

  /** Whoever held the lock before may have changed the relation, so a poll follows a new one. */
  void lock(Backend backend, int oid, RelationMode mode) {
    if (locks.acquire(backend, oid, mode)) {
      invalidations.poll(backend, this);
    }
  }

  void lockForScan(Backend backend, Table table, RelationMode mode) {
    lock(backend, table.oid(), mode);
    if (!table.isScannedSequentially()) {
      lock(backend, table.indexOid(), mode);
    }
  }

  /** {@code ExecOpenIndices} locks the index even if the scan does not use it. */
  void lockForUpdate(Backend backend, Table table) {
    lock(backend, table.oid(), RelationMode.ROW_EXCLUSIVE);
    lock(backend, table.indexOid(), RelationMode.ROW_EXCLUSIVE);
  }

  /** {@code ExecCloseIndices}. */
  void endUpdate(Backend backend, Table table) {
    if (table.isScannedSequentially() || !scanKeepsIndexLocked) {
      locks.release(backend, table.indexOid(), RelationMode.ROW_EXCLUSIVE);
    }
  }

  void lockXid(Backend backend, int xid) {
    locks.lockXid(backend, xid);
  }

  void unlockXid(Backend backend, int xid) {
    locks.unlockXid(backend, xid);
  }

  void releaseAll(Backend backend) {
    locks.releaseAll(backend);
  }

  void checkAtRest() {
    requireEqual("R2", "the number of locks left between transactions", locks.checkAtRest(), 0);
    invalidations.checkAtRest();
    requireEqual("I1", "the number of deliveries that nobody sent", strayMessages.sum(), 0);
  }

  @Override
  public void invalidate(Backend backend, Messages batch) {
    strayMessages.add(backend, batch.count());
  }

  @Override
  public void reset(Backend backend) {
    strayMessages.add(backend, 1);
  }
}
