package org.lockbench.pgbench;

import static org.lockbench.shmem.InvariantViolation.requireEqual;
import static org.lockbench.sinval.SinvalSubject.SINVAL;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Tally;
import org.lockbench.buffer.BufferPool;
import org.lockbench.catalog.Setup;
import org.lockbench.hash.Freelists;
import org.lockbench.lock.FastPathLocks;
import org.lockbench.lock.LockManager;
import org.lockbench.sinval.InvalidationQueue;
import org.lockbench.sinval.Messages;
import org.lockbench.sinval.SinvalSettings;

/** What {@code lmgr.c} does: a transaction's heavyweight locks, and the polls that follow them. */
final class TransactionLocks implements InvalidationQueue.Receiver {
  private final FastPathLocks[] fastPaths;
  private final LockManager xidLocks;
  private final InvalidationQueue invalidations;
  private final Tally strayMessages;

  TransactionLocks(Setup setup, ReleaseParts release) {
    int threads = setup.threads();
    BufferPool.Parts parts = release.pool();
    fastPaths = FastPathLocks.allocate(setup.memory(), threads, parts.lwlock());
    int locks = 64 * Math.max(threads, 100);
    Freelists.Settings settings = new Freelists.Settings(threads, 16, parts.lwlock());
    xidLocks = new LockManager(setup.memory(), locks, locks, parts.freelist(), settings);
    invalidations =
        release.of(SINVAL).create(setup.memory(), SinvalSettings.of(threads), parts.lwlock());
    strayMessages = new Tally(threads);
  }

  void begin(Backend backend) {
    fastPaths[backend.slot()].acquire(backend, 31);
    invalidations.poll(backend, this);
  }

  /** Whoever held the lock before may have changed the relation, so a poll follows each. */
  void lock(Backend backend, int oid, boolean writes) {
    fastPaths[backend.slot()].acquire(backend, oid % 8 + (writes ? 8 : 0));
    invalidations.poll(backend, this);
  }

  void lockXid(Backend backend, int xid) {
    xidLocks.acquire(backend, xid);
  }

  void releaseAll(Backend backend) {
    fastPaths[backend.slot()].releaseAll(backend);
    xidLocks.releaseAll(backend);
  }

  void checkAtRest() {
    requireEqual("K2", "the number of xids still locked", xidLocks.checkAtRest().size(), 0);
    for (FastPathLocks fastPath : fastPaths) {
      fastPath.checkAtRest();
    }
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
