package org.lockbench.pgbench;

import org.lockbench.buffer.BufferPool;

/**
 * A heap, a visibility map or one level of an index: pages that divide a table's keys among them.
 *
 * @param number its place in the pool's numbering
 * @param pagesPerKey less than a real one's, where the relation has shrunk with the pool
 */
record Relation(int number, int pages, double pagesPerKey) {
  /** The half keeps rounding from moving a page's first key to the page before. */
  int blockOf(int key) {
    return (int) ((key + 0.5) * pagesPerKey);
  }

  long pageOf(int key) {
    return BufferPool.tag(number, blockOf(key));
  }
}
