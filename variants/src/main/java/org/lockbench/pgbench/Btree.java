package org.lockbench.pgbench;

import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LockMode.SHARED;

import org.lockbench.backend.Backend;

/** What {@code nbtree} locks for a primary key. It holds one index page at a time. */
final class Btree {
  private final TablePages pages;
  private final Xlog xlog;

  /** Before version 12 the descent shares the leaf, and then trades that for an exclusive lock. */
  private final boolean tradesLeafLock;

  Btree(TablePages pages, Xlog xlog, int version) {
    this.pages = pages;
    this.xlog = xlog;
    tradesLeafLock = version < 1200;
  }

  /** {@code _bt_search}. */
  void search(Backend backend, Table table, int key) {
    descend(backend, table, key, table.index().size());
  }

  /** {@code _bt_doinsert}, for the new version of a row that moved. */
  void insert(Backend backend, Table table, int key) {
    int innerLevels = table.index().size() - 1;
    descend(backend, table, key, innerLevels);
    long page = table.index().get(innerLevels).pageOf(key);
    int leaf = pages.pin(backend, page);
    if (tradesLeafLock) {
      pages.lock(backend, leaf, SHARED);
      pages.unlock(backend, leaf, SHARED);
    }
    pages.lock(backend, leaf, EXCLUSIVE);
    // _bt_check_unique meets the old version's entry, and asks the heap whether it is live.
    pages.read(backend, table.heap(), key);
    pages.change(backend, leaf);
    xlog.insert(backend, Xlog.Entry.INDEX_INSERT);
    pages.unlockAndUnpin(backend, leaf, page, EXCLUSIVE);
  }

  private void descend(Backend backend, Table table, int key, int levels) {
    for (int level = 0; level < levels; level++) {
      pages.read(backend, table.index().get(level), key);
    }
  }
}
