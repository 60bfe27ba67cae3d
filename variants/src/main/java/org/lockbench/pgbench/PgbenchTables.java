package org.lockbench.pgbench;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LockMode.SHARED;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.ArrayList;
import java.util.List;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Tally;
import org.lockbench.buffer.BufferPool;
import org.lockbench.buffer.internal.PoolSettings;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.workload.internal.Sizing;

/**
 * pgbench's four tables in a buffer pool. The pool stands for 8 GB, and the accounts shrink in
 * proportion, so that each scale misses as often as it did in the mails.
 */
final class PgbenchTables {
  private static final int BUFFERS_IN_8_GB = 1 << 20;
  private static final int ACCOUNT_PAGES_PER_SCALE = 1639;
  private static final int LEAF_PAGES_PER_SCALE = 274;
  private static final int TELLERS_PER_SCALE = 10;

  /** A page is a balance for each row, and then a count of the row locks taken on it. */
  private static final int ROWS_PER_PAGE = 13;

  private static final int ROW_LOCKS = ROWS_PER_PAGE;

  /**
   * A heap, preceded in the pool's numbering by a relation for each level of its index.
   *
   * @param levels pages on each level, root first
   */
  record Table(String name, int firstRelation, List<Integer> levels, int rows) {
    int heap() {
      return firstRelation + levels.size();
    }

    int pages() {
      return (rows + ROWS_PER_PAGE - 1) / ROWS_PER_PAGE;
    }
  }

  final Table branches;
  final Table tellers;
  final Table accounts;

  /** Each backend appends to a page of its own, kept here as one row that sums its entries. */
  private final Table history;

  private final List<Integer> relationBlocks = new ArrayList<>();
  private final BufferPool pool;
  private final int holdTime;
  private final Tally rowLocks;

  PgbenchTables(Setup setup, BufferPool.Parts parts, int scale) {
    int buffers = Sizing.of(setup).records(PoolSettings.buffers(setup));
    double shrink = (double) buffers / BUFFERS_IN_8_GB;
    int accountPages = (int) Math.ceil(shrink * scale * ACCOUNT_PAGES_PER_SCALE);
    int leaves = (int) Math.ceil(shrink * scale * LEAF_PAGES_PER_SCALE);
    history = add("history", 0, 0, setup.threads() * ROWS_PER_PAGE);
    branches = add("branches", 1, 1, scale);
    tellers = add("tellers", 2, scale * TELLERS_PER_SCALE / 366 + 1, scale * TELLERS_PER_SCALE);
    accounts = add("accounts", 4, leaves, accountPages * ROWS_PER_PAGE);
    int missCost = setup.get(PoolSettings.MISS_COST);
    BufferPool.Shape shape = new BufferPool.Shape(buffers, relationBlocks, ROW_LOCKS + 1, missCost);
    pool = new BufferPool(setup.memory(), setup.backends(), parts, shape);
    Sizing.of(setup)
        .expectTableEntries(Math.min(buffers, relationBlocks.stream().mapToLong(n -> n).sum()));
    holdTime = setup.get(Setting.HOLD_TIME);
    rowLocks = new Tally(setup.threads());
  }

  /** The index fans out evenly from one root to its leaves. */
  private Table add(String name, int depth, int leaves, int rows) {
    List<Integer> levels = new ArrayList<>();
    for (int level = 0; level < depth; level++) {
      levels.add(level == 0 ? 1 : (int) Math.round(StrictMath.pow(leaves, level / (depth - 1.0))));
    }
    Table table = new Table(name, relationBlocks.size(), List.copyOf(levels), rows);
    relationBlocks.addAll(levels);
    relationBlocks.add(table.pages());
    return table;
  }

  void prewarm(Backend backend) {
    pool.prewarm(backend);
  }

  /** Descends the index, and reads the row's balance. */
  int select(Backend backend, Table table, int row) {
    for (int level = 0; level < table.levels().size(); level++) {
      int block = (int) ((long) row * table.levels().get(level) / table.rows());
      read(backend, BufferPool.tag(table.firstRelation() + level, block), 0);
    }
    return read(backend, heapPage(table, row), row % ROWS_PER_PAGE);
  }

  void addToBalance(Backend backend, Table table, int row, int delta) {
    add(backend, heapPage(table, row), row % ROWS_PER_PAGE, delta);
  }

  /** A row lock is written into the page. */
  void lockRow(Backend backend, Table table, int row) {
    add(backend, heapPage(table, row), ROW_LOCKS, 1);
    rowLocks.add(backend, 1);
  }

  void insertHistory(Backend backend, int delta) {
    addToBalance(backend, history, backend.slot() * ROWS_PER_PAGE, delta);
  }

  private int read(Backend backend, long tag, int word) {
    int buffer = pool.read(backend, tag);
    pool.lockContent(backend, buffer, SHARED);
    int value = pool.word(buffer, word);
    backend.work(holdTime);
    pool.unlockContent(backend, buffer, SHARED);
    pool.checkPage(buffer, tag);
    pool.unpin(backend, buffer);
    return value;
  }

  private void add(Backend backend, long tag, int word, int delta) {
    int buffer = pool.read(backend, tag);
    pool.lockContent(backend, buffer, EXCLUSIVE);
    pool.addToWord(buffer, word, delta);
    backend.work(holdTime);
    pool.markDirty(backend, buffer);
    pool.unlockContent(backend, buffer, EXCLUSIVE);
    pool.checkPage(buffer, tag);
    pool.unpin(backend, buffer);
  }

  private static long heapPage(Table table, int row) {
    return BufferPool.tag(table.heap(), row / ROWS_PER_PAGE);
  }

  /** Checks T1 and the pool. All sums wrap at 32 bits. */
  void check(long committedDeltas) {
    pool.checkAtRest();
    int keptLocks = 0;
    for (Table table : List.of(accounts, tellers, branches, history)) {
      int balance = 0;
      for (int page = 0; page < table.pages(); page++) {
        long tag = BufferPool.tag(table.heap(), page);
        for (int row = 0; row < ROWS_PER_PAGE; row++) {
          balance += pool.wordAtRest(tag, row);
        }
        keptLocks += pool.wordAtRest(tag, ROW_LOCKS);
      }
      int error = balance - (int) committedDeltas;
      requireEqual("T1", "the error in the total of the " + table.name(), error, 0);
    }
    requireEqual("T1", "the number of lost row locks", (int) rowLocks.sum() - keptLocks, 0);
  }
}
