package org.lockbench.pgbench;

import static org.lockbench.procarray.Xids.INVALID;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.List;
import java.util.stream.IntStream;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Tally;
import org.lockbench.buffer.BufferPool;
import org.lockbench.buffer.internal.PoolSettings;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.lwlock.LockMode;
import org.lockbench.workload.internal.Sizing;

/**
 * What a page holds, in one cache line, and the pool that holds the pages. Reading a page needs its
 * content lock, and changing it needs that lock exclusively.
 */
final class TablePages {
  /** The rows of a page share these balances. */
  private static final int BALANCES = 11;

  /** Counts every change to the page, so that a lost one is found. */
  private static final int CHANGES = BALANCES;

  /** {@code pd_prune_xid}: the oldest xid that left a dead version here. */
  private static final int PRUNE_XID = BALANCES + 1;

  private static final int DEAD_VERSIONS = BALANCES + 2;
  private static final int WORDS = BALANCES + 3;

  private final List<Relation> relations;
  private final BufferPool pool;
  private final int holdTime;
  private final Tally changes;

  TablePages(Setup setup, ReleaseParts release, int buffers, List<Relation> relations) {
    this.relations = relations;
    List<Integer> blocks = relations.stream().map(Relation::pages).toList();
    BufferPool.Shape shape =
        new BufferPool.Shape(buffers, blocks, WORDS, setup.get(PoolSettings.MISS_COST));
    pool =
        new BufferPool(
            setup.memory(), setup.backends(), release.pool(), shape, release.generation());
    Sizing.of(setup).expectTableEntries(Math.min(buffers, blocks.stream().mapToLong(n -> n).sum()));
    holdTime = setup.get(Setting.HOLD_TIME);
    changes = new Tally(setup.threads());
  }

  void prewarm(Backend backend) {
    pool.prewarm(backend);
  }

  /** {@code ReadBuffer}. If the backend has the page pinned already, only the lookup is shared. */
  int pin(Backend backend, long page) {
    int buffer = pool.read(backend, page);
    pool.checkPage(buffer, page);
    return buffer;
  }

  /** Also spends the hold time. */
  void lock(Backend backend, int buffer, LockMode mode) {
    pool.lockContent(backend, buffer, mode);
    backend.work(holdTime);
  }

  boolean tryLockForCleanup(Backend backend, int buffer) {
    return pool.tryLockForCleanup(backend, buffer);
  }

  int pinAndLock(Backend backend, long page, LockMode mode) {
    int buffer = pin(backend, page);
    lock(backend, buffer, mode);
    return buffer;
  }

  void unlock(Backend backend, int buffer, LockMode mode) {
    pool.unlockContent(backend, buffer, mode);
  }

  void unpin(Backend backend, int buffer) {
    pool.unpin(backend, buffer);
  }

  /** {@code UnlockReleaseBuffer}, of a buffer that must still hold the page (M1). */
  void unlockAndUnpin(Backend backend, int buffer, long page, LockMode mode) {
    pool.checkPage(buffer, page);
    pool.unlockAndUnpin(backend, buffer, mode);
  }

  /** Visits a page just to read one row's balance. */
  int read(Backend backend, Relation relation, int key) {
    return pool.readWord(backend, relation.pageOf(key), key % BALANCES, holdTime);
  }

  void addToBalance(Backend backend, int buffer, int row, int delta) {
    pool.addToWord(buffer, row % BALANCES, delta);
    change(backend, buffer);
  }

  /** Any change whose content no transaction reads back, such as a row lock or an index entry. */
  void change(Backend backend, int buffer) {
    pool.addToWord(buffer, CHANGES, 1);
    pool.markDirty(backend, buffer);
    changes.add(backend, 1);
  }

  int pruneXid(int buffer) {
    return pool.word(buffer, PRUNE_XID);
  }

  int deadVersions(int buffer) {
    return pool.word(buffer, DEAD_VERSIONS);
  }

  /** {@code PageSetPrunable}, as part of a change. */
  void addDeadVersion(int buffer, int xid) {
    int oldest = pruneXid(buffer);
    if (oldest == INVALID || xid < oldest) {
      pool.addToWord(buffer, PRUNE_XID, xid - oldest);
    }
    pool.addToWord(buffer, DEAD_VERSIONS, 1);
  }

  void removeDeadVersions(Backend backend, int buffer) {
    pool.addToWord(buffer, PRUNE_XID, INVALID - pruneXid(buffer));
    pool.addToWord(buffer, DEAD_VERSIONS, -deadVersions(buffer));
    change(backend, buffer);
  }

  /** The sum of a relation's balances. Call at rest. */
  int total(Relation relation) {
    return IntStream.range(0, BALANCES).map(word -> sum(relation, word)).sum();
  }

  /** Checks the pool, and T1's changes. */
  void checkAtRest() {
    pool.checkAtRest();
    int kept = relations.stream().mapToInt(relation -> sum(relation, CHANGES)).sum();
    requireEqual("T1", "the number of lost changes to pages", (int) changes.sum() - kept, 0);
  }

  private int sum(Relation relation, int word) {
    int sum = 0;
    for (int block = 0; block < relation.pages(); block++) {
      sum += pool.wordAtRest(BufferPool.tag(relation.number(), block), word);
    }
    return sum;
  }
}
