package org.lockbench.pgbench;

import java.util.List;

/**
 * A table with a primary key, which runs from 0 to {@code rows - 1}.
 *
 * @param rowsPerPage in a real page
 * @param index its levels, root first
 */
record Table(int oid, int rows, int rowsPerPage, Relation heap, List<Relation> index) {
  int indexOid() {
    return oid + 1;
  }

  /** In a real database, however far the heap has shrunk. */
  int realPages() {
    return (rows - 1) / rowsPerPage + 1;
  }

  /** The planner does not bother with the index of a single page. */
  boolean isScannedSequentially() {
    return rows <= rowsPerPage;
  }

  /** The dead versions that the row's page holds before less than a tenth of it is free. */
  int roomBeside(int row) {
    int onPage = Math.min(rowsPerPage, rows - row / rowsPerPage * rowsPerPage);
    return rowsPerPage - rowsPerPage / 10 - onPage;
  }
}
