package org.lockbench.pgbench;

import static org.lockbench.buffer.internal.PoolSettings.MISS_COST;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Tally;
import org.lockbench.buffer.internal.PoolSettings;
import org.lockbench.catalog.Setting;
import org.lockbench.catalog.Setup;
import org.lockbench.catalog.Workload;
import org.lockbench.clog.ClogSettings;
import org.lockbench.fastpath.RelationMode;
import org.lockbench.procarray.ProcArraySettings;
import org.lockbench.procarray.Snapshot;
import org.lockbench.workload.internal.DrawsXids;
import org.lockbench.workload.internal.Sizing;

/**
 * The lock traffic of one pgbench transaction, with prepared statements under READ COMMITTED.
 *
 * <p>T1. At rest the balances of the accounts, the tellers and the branches, and the history's
 * entries, each add up to the total of the committed transfers, and no other change to a page is
 * lost.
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

  /** The default is that of the database on which the real server's locks were counted. */
  private static final Setting<Integer> AGE =
      Setting.integer(
          "age", 190_000, 1, 1_000_000_000, "Transactions that the tables have seen since loading");

  private static final Setting<Integer> LOOK_BACK =
      Setting.integer(
          "lookBack", 2_000_000, 1, 200_000_000, "No CLOG lookup goes further back than this");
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
                  AGE,
                  PoolSettings.BUFFERS.withDefault(16_384),
                  PREWARM,
                  STATEMENT_TIME,
                  LOOK_BACK,
                  Setting.HOLD_TIME,
                  MISS_COST,
                  Xlog.SYNC_COST,
                  Xlog.SYNCHRONOUS_COMMIT),
              ReleaseParts.SETTINGS.stream())
          .toList();

  private static final int MAX_DELTA = 5000;
  private static final int XIDS_WITH_SAVEPOINTS = 2;

  private final Backend firstBackend;
  private final Prewarm prewarm;
  private final Script script;
  private final int statementTime;
  private final PgbenchTables tables;
  private final DatabaseAge age;
  private final TablePages pages;
  private final TransactionLocks locks;
  private final Transactions transactions;
  private final Heap heap;
  private final Tally transferred;
  private final Tally readers;

  PgbenchWorkload(Setup setup) {
    script = setup.get(SCRIPT);
    statementTime = setup.get(STATEMENT_TIME);
    ReleaseParts release = new ReleaseParts(setup);
    int threads = setup.threads();
    int buffers = Sizing.of(setup).records(PoolSettings.buffers(setup));
    int lookBack = setup.get(LOOK_BACK);
    tables = new PgbenchTables(setup.get(SCALE), buffers, threads);
    age = new DatabaseAge(setup.get(AGE), tables.accounts);
    pages = new TablePages(setup, release, buffers, tables.relations());
    locks = new TransactionLocks(setup, release, buffers);
    Xlog xlog = new Xlog(setup, release, buffers);
    transactions =
        new Transactions(
            setup.memory(),
            release.transactions(),
            ProcArraySettings.of(threads, 0),
            ClogSettings.of(release.clogBuffers(), lookBack, setup.get(MISS_COST)),
            lookBack,
            locks,
            xlog);
    heap = new Heap(tables, pages, transactions, xlog, age, release.version());
    transferred = new Tally(threads);
    readers = new Tally(threads);
    prewarm = setup.get(PREWARM);
    firstBackend = setup.backends().get(0);
  }

  @Override
  public void prewarm() {
    if (prewarm == Prewarm.ORDERED) {
      pages.prewarm(firstBackend);
    }
  }

  @Override
  public void beginIteration() {
    transactions.beginIteration();
  }

  @Override
  public int operate(Backend backend) {
    locks.begin(backend);
    int account = backend.nextInt(tables.accounts.rows());
    int balance =
        switch (script) {
          case SELECT_ONLY -> selectBalance(backend, account, /* moved= */ false);
          case TPCB -> transfer(backend, account);
          case SAVEPOINTS -> lockRowsUnderSavepoints(backend, account);
        };
    if (!transactions.hasXid(backend)) {
      readers.add(backend, 1);
    }
    transactions.commit(backend);
    return balance;
  }

  private int selectBalance(Backend backend, int account, boolean moved) {
    locks.lockForScan(backend, tables.accounts, RelationMode.ACCESS_SHARE);
    beginStatement(backend);
    int balance = heap.select(backend, account, moved);
    endStatement(backend);
    return balance;
  }

  private int transfer(Backend backend, int account) {
    int delta = backend.nextInt(2 * MAX_DELTA + 1) - MAX_DELTA;
    PageState state = age.amidTransfers(backend);
    update(backend, tables.accounts, account, state, delta);
    int balance = selectBalance(backend, account, /* moved= */ state == PageState.FRESH);
    update(backend, tables.tellers, anyRow(backend, tables.tellers), PageState.BUSY, delta);
    update(backend, tables.branches, anyRow(backend, tables.branches), PageState.BUSY, delta);
    locks.lock(backend, PgbenchTables.HISTORY_OID, RelationMode.ROW_EXCLUSIVE);
    beginStatement(backend);
    heap.insertHistory(backend, delta);
    endStatement(backend);
    transferred.add(backend, delta);
    return balance;
  }

  private void update(Backend backend, Table table, int row, PageState state, int delta) {
    locks.lockForUpdate(backend, table);
    heap.update(backend, beginStatement(backend), table, row, state, delta);
    locks.endUpdate(backend, table);
    endStatement(backend);
  }

  /** The third statement finds its row locked already, so the second savepoint gets no xid. */
  private int lockRowsUnderSavepoints(Backend backend, int account) {
    PageState state = age.amidRowLockers(backend);
    selectForUpdate(backend, tables.accounts, account, state, /* alreadyOurs= */ false);
    transactions.savepoint(backend);
    int teller = anyRow(backend, tables.tellers);
    selectForUpdate(backend, tables.tellers, teller, PageState.BUSY, /* alreadyOurs= */ false);
    transactions.savepoint(backend);
    PageState left = state == PageState.UPDATED ? PageState.SETTLED : state;
    selectForUpdate(backend, tables.accounts, account, left, /* alreadyOurs= */ true);
    return account;
  }

  private void selectForUpdate(
      Backend backend, Table table, int row, PageState state, boolean alreadyOurs) {
    locks.lockForScan(backend, table, RelationMode.ROW_SHARE);
    heap.lockRow(backend, beginStatement(backend), table, row, state, alreadyOurs);
    endStatement(backend);
  }

  private static int anyRow(Backend backend, Table table) {
    return backend.nextInt(table.rows());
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

  @Override
  public void check(long operations) {
    pages.checkAtRest();
    tables.checkBalances(pages, transferred.sum());
    transactions.check();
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
