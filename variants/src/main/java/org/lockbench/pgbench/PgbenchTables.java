package org.lockbench.pgbench;

import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.ArrayList;
import java.util.List;

/**
 * The shape of pgbench's four tables. The pool stands for 8 GB, and the accounts shrink in
 * proportion, so that each scale misses as often as it did in the mails. What is small and hot
 * keeps its real size, since that decides how often backends meet.
 */
final class PgbenchTables {
  private static final int BUFFERS_IN_8_GB = 1 << 20;

  /** Nothing shrinks to less than this share of the pool. */
  private static final int HOT_SHARE = 64;

  private static final int ACCOUNTS_PER_SCALE = 100_000;
  private static final int TELLERS_PER_SCALE = 10;
  private static final int ACCOUNTS_PER_PAGE = 61;
  private static final int TELLERS_PER_PAGE = 185;
  private static final int BRANCHES_PER_PAGE = 226;
  private static final int HEAP_PAGES_PER_MAP_PAGE = 32_672;

  // CREATE INDEX fills leaves to 90% and inner pages to 70%, from the left.
  private static final int KEYS_PER_LEAF = 366;
  private static final int CHILDREN_PER_INNER_PAGE = 285;

  static final int HISTORY_OID = 16_384;

  final Table branches;
  final Table tellers;
  final Table accounts;

  /** The accounts'. No page of the other tables stays all-visible. */
  final Relation visibilityMap;

  // In these two, a backend's slot is the key of the page that it appends to.
  final Relation history;
  final Relation movedAccounts;

  private final List<Relation> relations = new ArrayList<>();
  private final int buffers;

  PgbenchTables(int scale, int buffers, int backends) {
    this.buffers = buffers;
    history = add(backends, 1);
    movedAccounts = add(backends, 1);
    int accountRows = scale * ACCOUNTS_PER_SCALE;
    visibilityMap = addShrunk(accountRows, (long) ACCOUNTS_PER_PAGE * HEAP_PAGES_PER_MAP_PAGE);
    branches = addTable(HISTORY_OID + 1, scale, BRANCHES_PER_PAGE);
    tellers = addTable(HISTORY_OID + 3, scale * TELLERS_PER_SCALE, TELLERS_PER_PAGE);
    accounts = addTable(HISTORY_OID + 5, accountRows, ACCOUNTS_PER_PAGE);
  }

  private Table addTable(int oid, int rows, int rowsPerPage) {
    long keysUnderRoot = KEYS_PER_LEAF;
    while (keysUnderRoot < rows) {
      keysUnderRoot *= CHILDREN_PER_INNER_PAGE;
    }
    List<Relation> index = new ArrayList<>();
    for (long keys = keysUnderRoot; keys >= KEYS_PER_LEAF; keys /= CHILDREN_PER_INNER_PAGE) {
      index.add(addShrunk(rows, keys));
    }
    return new Table(oid, rows, rowsPerPage, addShrunk(rows, rowsPerPage), List.copyOf(index));
  }

  private Relation addShrunk(int rows, long keysPerPage) {
    long real = (rows - 1) / keysPerPage + 1;
    long shrunk = (real * buffers - 1) / BUFFERS_IN_8_GB + 1;
    int pages = (int) Math.min(real, Math.max(shrunk, buffers / HOT_SHARE));
    return add(pages, pages == real ? 1.0 / keysPerPage : (double) pages / rows);
  }

  private Relation add(int pages, double pagesPerKey) {
    Relation relation = new Relation(relations.size(), pages, pagesPerKey);
    relations.add(relation);
    return relation;
  }

  /** In the order of their numbers, which puts the hottest first. */
  List<Relation> relations() {
    return List.copyOf(relations);
  }

  /** Checks T1's balances. All sums wrap at 32 bits. */
  void checkBalances(TablePages pages, long committedDeltas) {
    int total = (int) committedDeltas;
    requireTotal("accounts", pages.total(accounts.heap()) + pages.total(movedAccounts), total);
    requireTotal("tellers", pages.total(tellers.heap()), total);
    requireTotal("branches", pages.total(branches.heap()), total);
    requireTotal("history", pages.total(history), total);
  }

  private static void requireTotal(String table, int found, int committed) {
    requireEqual("T1", "the error in the total of the " + table, found - committed, 0);
  }
}
