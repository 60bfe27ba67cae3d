package org.lockbench.pgbench;

/** What earlier transactions left on the heap page that a statement visits. */
enum PageState {
  /** As loaded: full, and all-visible. A row that is updated must move to another page. */
  FRESH,
  /** An update long ago left a dead version and no hint bits. Pruning makes room. */
  UPDATED,
  /** Nothing to look up or to prune. */
  SETTLED,
  /** A page of tellers or branches, which every few transactions write to. */
  BUSY
}
