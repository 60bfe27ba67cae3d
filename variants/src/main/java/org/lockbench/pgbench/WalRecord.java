package org.lockbench.pgbench;

/** The WAL records of pgbench's transactions, with about their real sizes. */
enum WalRecord {
  HOT_UPDATE(80),
  UPDATE(176),
  INSERT(80),
  ROW_LOCK(56),
  PRUNE(56),
  INDEX_INSERT(64),
  COMMIT(40);

  final int bytes;

  WalRecord(int bytes) {
    this.bytes = bytes;
  }
}
