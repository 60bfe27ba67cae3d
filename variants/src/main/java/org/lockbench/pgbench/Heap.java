package org.lockbench.pgbench;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LockMode.SHARED;
import static org.lockbench.procarray.Xids.INVALID;

import org.lockbench.backend.Backend;
import org.lockbench.procarray.Snapshot;

/** What {@code heapam.c} pins, locks and logs for each of pgbench's statements. */
final class Heap {
  private final PgbenchTables tables;
  private final TablePages pages;
  private final Btree btree;
  private final Transactions transactions;
  private final Xlog xlog;
  private final DatabaseAge age;

  /** Since 9.3 any writer may have to join a multixact. Before, only a sharer of a row could. */
  private final boolean joinsMultiXacts;

  /** Since 9.6 the visibility map has an all-frozen bit, which even a row lock must clear. */
  private final boolean mapsFrozenPages;

  /** Since 14 (86dc90056), {@code ExecModifyTable} fetches the old row again. */
  private final boolean refetches;

  Heap(
      PgbenchTables tables,
      TablePages pages,
      Transactions transactions,
      Xlog xlog,
      DatabaseAge age,
      int version) {
    this.tables = tables;
    this.pages = pages;
    this.transactions = transactions;
    this.xlog = xlog;
    this.age = age;
    btree = new Btree(pages, xlog, version);
    joinsMultiXacts = version >= 903;
    mapsFrozenPages = version >= 906;
    refetches = version >= 1400;
  }

  /** Reads an account's balance. A row that this transaction moved has two index entries. */
  int select(Backend backend, int account, boolean moved) {
    btree.search(backend, tables.accounts, account);
    int balance = pages.read(backend, tables.accounts.heap(), account);
    return moved ? balance + pages.read(backend, tables.movedAccounts, backend.slot()) : balance;
  }

  void update(
      Backend backend, Snapshot snapshot, Table table, int row, PageState state, int delta) {
    int scanned = scan(backend, snapshot, table, row, state);
    if (refetches) {
      pages.read(backend, table.heap(), row);
    }
    int xid = transactions.currentXid(backend);
    if (state == PageState.FRESH) {
      moveAccount(backend, row, delta);
      btree.insert(backend, table, row);
    } else {
      long page = table.heap().pageOf(row);
      int buffer = pages.pinAndLock(backend, page, EXCLUSIVE);
      setOldestMember(backend);
      if (state == PageState.BUSY) {
        pages.addDeadVersion(buffer, xid);
      }
      pages.addToBalance(backend, buffer, row, delta);
      xlog.insert(backend, Xlog.Entry.HOT_UPDATE);
      pages.unlockAndUnpin(backend, buffer, page, EXCLUSIVE);
    }
    pages.unpin(backend, scanned);
  }

  /** {@code heap_update} on a full page: a row lock holds the row while it looks for room. */
  private void moveAccount(Backend backend, int account, int delta) {
    long oldPage = tables.accounts.heap().pageOf(account);
    int old = pages.pin(backend, oldPage);
    int map = pages.pin(backend, tables.visibilityMap.pageOf(account));
    pages.lock(backend, old, EXCLUSIVE);
    setOldestMember(backend);
    pages.change(backend, old);
    if (mapsFrozenPages) {
      clearVisibilityBit(backend, map);
      xlog.insert(backend, Xlog.Entry.ROW_LOCK);
    }
    pages.unlock(backend, old, EXCLUSIVE);

    long newPage = tables.movedAccounts.pageOf(backend.slot());
    int target = pages.pin(backend, newPage);
    pages.lock(backend, old, EXCLUSIVE);
    pages.lock(backend, target, EXCLUSIVE);
    pages.change(backend, old);
    pages.addToBalance(backend, target, backend.slot(), delta);
    clearVisibilityBit(backend, map);
    xlog.insert(backend, Xlog.Entry.UPDATE);
    pages.unlockAndUnpin(backend, target, newPage, EXCLUSIVE);
    pages.unlockAndUnpin(backend, old, oldPage, EXCLUSIVE);
    pages.unpin(backend, map);
  }

  /**
   * SELECT FOR UPDATE.
   *
   * @param alreadyOurs then {@code heap_lock_tuple} looks, and needs no xid and writes nothing
   */
  void lockRow(
      Backend backend,
      Snapshot snapshot,
      Table table,
      int row,
      PageState state,
      boolean alreadyOurs) {
    boolean busy = state == PageState.BUSY;
    // A row lock leaves a scan nothing to look up. It is the next locker who asks.
    int scanned = scan(backend, snapshot, table, row, busy ? PageState.SETTLED : state);
    long page = table.heap().pageOf(row);
    int buffer = pages.pin(backend, page);
    boolean mapped = state == PageState.FRESH && mapsFrozenPages;
    int map = mapped ? pages.pin(backend, tables.visibilityMap.pageOf(row)) : buffer;
    pages.lock(backend, buffer, EXCLUSIVE);
    if (!alreadyOurs) {
      if (busy) {
        transactions.lookUpEarlierXid(backend, snapshot, age.reachOfRow(table));
      }
      setOldestMember(backend);
      transactions.currentXid(backend);
      pages.change(backend, buffer);
      if (mapped) {
        clearVisibilityBit(backend, map);
      }
      xlog.insert(backend, Xlog.Entry.ROW_LOCK);
    }
    pages.unlockAndUnpin(backend, buffer, page, EXCLUSIVE);
    if (mapped) {
      pages.unpin(backend, map);
    }
    pages.unpin(backend, scanned);
  }

  void insertHistory(Backend backend, int delta) {
    long page = tables.history.pageOf(backend.slot());
    int buffer = pages.pinAndLock(backend, page, EXCLUSIVE);
    pages.addToBalance(backend, buffer, backend.slot(), delta);
    xlog.insert(backend, Xlog.Entry.INSERT);
    pages.unlockAndUnpin(backend, buffer, page, EXCLUSIVE);
  }

  /** Finds the row, and returns its buffer, which stays pinned until the statement ends. */
  private int scan(Backend backend, Snapshot snapshot, Table table, int row, PageState state) {
    if (!table.isScannedSequentially()) {
      btree.search(backend, table, row);
    }
    int buffer = pages.pinAndLock(backend, table.heap().pageOf(row), SHARED);
    int pruneXid = pages.pruneXid(buffer);
    boolean crowded = pages.deadVersions(buffer) > table.roomBeside(row);
    if (state == PageState.UPDATED) {
      pruneXid = transactions.lookUpEarlierXid(backend, snapshot, age.reachOfPage(table));
    } else if (state == PageState.BUSY) {
      transactions.lookUpEarlierXid(backend, snapshot, age.reachOfPage(table));
    }
    pages.unlock(backend, buffer, SHARED);
    // heap_page_prune_opt asks about the horizon before it looks at the free space.
    if (pruneXid != INVALID && transactions.isRemovable(backend, pruneXid)) {
      if (crowded || state == PageState.UPDATED) {
        prune(backend, buffer);
      }
    }
    return buffer;
  }

  private void setOldestMember(Backend backend) {
    if (joinsMultiXacts) {
      transactions.setOldestMember(backend);
    }
  }

  /** Gives up at once if anybody else has the page pinned. */
  private void prune(Backend backend, int buffer) {
    if (pages.tryLockForCleanup(backend, buffer)) {
      pages.removeDeadVersions(backend, buffer);
      xlog.insert(backend, Xlog.Entry.PRUNE);
      pages.unlock(backend, buffer, EXCLUSIVE);
    }
  }

  /** {@code visibilitymap_clear}, under the heap page's lock. */
  private void clearVisibilityBit(Backend backend, int map) {
    pages.lock(backend, map, EXCLUSIVE);
    pages.change(backend, map);
    pages.unlock(backend, map, EXCLUSIVE);
  }
}
