package org.lockbench.pgbench;

import static org.lockbench.buffer.internal.PoolSettings.MISS_COST;
import static org.lockbench.clog.internal.StatusHistory.LOOK_BACK;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Tally;
import org.lockbench.buffer.BufferPool;
import org.lockbench.buffer.internal.PoolSettings;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Workload;
import org.lockbench.hash.Freelists;
import org.lockbench.lock.FastPathLocks;
import org.lockbench.lock.LockManager;
import org.lockbench.pgbench.PgbenchTables.Table;
import org.lockbench.procarray.ProcArraySettings;
import org.lockbench.procarray.Snapshot;
import org.lockbench.workload.internal.DrawsXids;

/**
 * The lock traffic of one pgbench transaction, with prepared statements under READ COMMITTED.
 *
 * <p>T1. At rest the balances of the accounts, the tellers and the branches, and the history's
 * entries, each add up to the total of the committed transfers, and no row lock's write is lost.
 */
final class PgbenchWorkload implements Workload, DrawsXids {
  private enum Script {
    SELECT_ONLY,
    TPCB,
    SAVEPOINTS
  }

  private enum Prewarm {
    ORDERED,
    NONE
  }

  private static final Setting<Script> SCRIPT =
      Setting.choice("script", Script.SELECT_ONLY, "The transaction to run");
  private static final Setting<Integer> SCALE =
      Setting.integer(
          "scale", 300, 1, 10_000, "pgbench's scale; above 548 the accounts outgrow the pool");
  private static final Setting<Prewarm> PREWARM =
      Setting.choice(
          "prewarm", Prewarm.ORDERED, "ordered, or none to let the backends race to fill the pool");
  private static final Setting<Integer> STATEMENT_TIME =
      Setting.workUnits("statementTime", 10, "Work units in each statement, under its snapshot");

  static final List<Setting<?>> SETTINGS =
      Stream.concat(
              Stream.of(
                  SCRIPT,
                  SCALE,
                  PoolSettings.BUFFERS.withDefault(16_384),
                  PREWARM,
                  STATEMENT_TIME,
                  LOOK_BACK,
                  Setting.HOLD_TIME,
                  MISS_COST),
              ReleaseParts.SETTINGS.stream())
          .toList();

  private static final int LOCK_PARTITIONS = 16;
  private static final int MAX_LOCKS_PER_TRANSACTION = 64;
  private static final int MAX_DELTA = 5000;
  private static final int XIDS_WITH_SAVEPOINTS = 3;

  // Fast-path locks. A table's index takes the number after the table's.
  private static final int VIRTUAL_XID = 0;
  private static final int READ_ACCOUNTS = 1;
  private static final int WRITE_ACCOUNTS = 3;
  private static final int WRITE_TELLERS = 5;
  private static final int WRITE_BRANCHES = 7;
  private static final int WRITE_HISTORY = 9;

  private final Backend firstBackend;
  private final Prewarm prewarm;
  private final Script script;
  private final int statementTime;
  private final PgbenchTables tables;
  private final Transactions transactions;
  private final FastPathLocks[] fastPaths;
  private final LockManager xidLocks;
  private final Tally transferred;
  private final Tally readers;

  PgbenchWorkload(Setup setup) {
    script = setup.get(SCRIPT);
    statementTime = setup.get(STATEMENT_TIME);
    ReleaseParts release = new ReleaseParts(setup);
    BufferPool.Parts parts = release.pool();
    int threads = setup.threads();
    tables = new PgbenchTables(setup, parts, setup.get(SCALE));
    transactions =
        new Transactions(
            setup.memory(),
            release.transactions(),
            ProcArraySettings.of(threads, 0),
            release.clogBuffers(),
            setup.get(LOOK_BACK),
            setup.get(MISS_COST));
    fastPaths = FastPathLocks.allocate(setup.memory(), threads, parts.lwlock());
    // PostgreSQL sizes the table for its default of 100 connections, however few are busy.
    int locks = MAX_LOCKS_PER_TRANSACTION * Math.max(threads, 100);
    Freelists.Settings settings = new Freelists.Settings(threads, LOCK_PARTITIONS, parts.lwlock());
    xidLocks = new LockManager(setup.memory(), locks, locks, parts.freelist(), settings);
    transferred = new Tally(threads);
    readers = new Tally(threads);
    prewarm = setup.get(PREWARM);
    firstBackend = setup.backends().get(0);
  }

  @Override
  public void prewarm() {
    if (prewarm == Prewarm.ORDERED) {
      tables.prewarm(firstBackend);
    }
  }

  @Override
  public void beginIteration() {
    transactions.beginIteration();
  }

  @Override
  public int operate(Backend backend) {
    lockWeakly(backend, VIRTUAL_XID);
    int account = backend.nextInt(tables.accounts.rows());
    int balance =
        switch (script) {
          case SELECT_ONLY -> selectBalance(backend, account);
          case TPCB -> transfer(backend, account);
          case SAVEPOINTS -> lockRowsUnderSavepoints(backend, account);
        };
    boolean wrote = transactions.hasXid(backend);
    transactions.commit(backend);
    fastPaths[backend.slot()].releaseAll(backend);
    if (wrote) {
      xidLocks.releaseAll(backend);
    } else {
      readers.add(backend, 1);
    }
    return balance;
  }

  private int selectBalance(Backend backend, int account) {
    lockTableAndIndex(backend, READ_ACCOUNTS);
    beginStatement(backend);
    int balance = tables.select(backend, tables.accounts, account);
    endStatement(backend);
    return balance;
  }

  private int transfer(Backend backend, int account) {
    int delta = backend.nextInt(2 * MAX_DELTA + 1) - MAX_DELTA;
    lockTableAndIndex(backend, WRITE_ACCOUNTS);
    update(backend, tables.accounts, account, delta);
    int balance = selectBalance(backend, account);
    lockTableAndIndex(backend, WRITE_TELLERS);
    update(backend, tables.tellers, backend.nextInt(tables.tellers.rows()), delta);
    lockTableAndIndex(backend, WRITE_BRANCHES);
    update(backend, tables.branches, backend.nextInt(tables.branches.rows()), delta);
    lockWeakly(backend, WRITE_HISTORY);
    beginStatement(backend);
    tables.insertHistory(backend, delta);
    endStatement(backend);
    transferred.add(backend, delta);
    return balance;
  }

  /** Two of the three updates meet a row whose last writer has no hint bit yet. */
  private void update(Backend backend, Table table, int row, int delta) {
    Snapshot snapshot = beginStatement(backend);
    tables.select(backend, table, row);
    if (transactions.hasXid(backend)) {
      transactions.readStatus(backend, snapshot);
    } else {
      xidLocks.acquire(backend, transactions.assignXid(backend));
    }
    tables.addToBalance(backend, table, row, delta);
    endStatement(backend);
  }

  private int lockRowsUnderSavepoints(Backend backend, int account) {
    lockTableAndIndex(backend, WRITE_ACCOUNTS);
    selectForUpdate(backend, tables.accounts, account);
    lockTableAndIndex(backend, WRITE_TELLERS);
    selectForUpdate(backend, tables.tellers, backend.nextInt(tables.tellers.rows()));
    return selectForUpdate(backend, tables.accounts, account);
  }

  /** Every statement after the first follows a savepoint, and so needs a subxid. */
  private int selectForUpdate(Backend backend, Table table, int row) {
    Snapshot snapshot = beginStatement(backend);
    int balance = tables.select(backend, table, row);
    transactions.readStatus(backend, snapshot);
    boolean nested = transactions.hasXid(backend);
    xidLocks.acquire(
        backend, nested ? transactions.assignSubxid(backend) : transactions.assignXid(backend));
    tables.lockRow(backend, table, row);
    endStatement(backend);
    return balance;
  }

  /** One snapshot to bind the statement, and one to execute it. */
  private Snapshot beginStatement(Backend backend) {
    transactions.takeSnapshot(backend);
    transactions.dropSnapshot(backend);
    return transactions.takeSnapshot(backend);
  }

  private void endStatement(Backend backend) {
    backend.work(statementTime);
    transactions.dropSnapshot(backend);
  }

  private void lockTableAndIndex(Backend backend, int lock) {
    lockWeakly(backend, lock);
    lockWeakly(backend, lock + 1);
  }

  /** Whoever held the lock before may have changed the relation, so a poll follows each. */
  private void lockWeakly(Backend backend, int lock) {
    fastPaths[backend.slot()].acquire(backend, lock);
    transactions.pollInvalidations(backend);
  }

  @Override
  public void check(long operations) {
    tables.check(transferred.sum());
    transactions.check();
    requireEqual("K2", "the number of xids still locked", xidLocks.checkAtRest().size(), 0);
    for (FastPathLocks fastPath : fastPaths) {
      fastPath.checkAtRest();
    }
    if (script == Script.SELECT_ONLY) {
      requireEqual("O1", "the number of transactions", readers.sum(), operations);
    } else {
      long due = operations * (script == Script.SAVEPOINTS ? XIDS_WITH_SAVEPOINTS : 1);
      requireEqual("O1", "the number of xids drawn", transactions.assignedXids(), due);
    }
    transactions.probe(firstBackend);
  }

  @Override
  public OptionalLong xidsLeft() {
    return script == Script.SELECT_ONLY
        ? OptionalLong.empty()
        : OptionalLong.of(transactions.xidsLeft());
  }
}
