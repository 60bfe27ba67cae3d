/**
 * Whole transactions through every structure, with the variants that each release had.
 *
 * <p>These counts for one transaction follow from PostgreSQL's code, and are not traces:
 *
 * <pre>
 *                                      select-only   tpcb   savepoints
 * fast-path locks, each with a poll              3     10            5
 * snapshots                                      2     10            6
 * buffer pins                                    5     19           16
 * xids, each with a shared-table lock            0      1            3
 * CLOG reads                                     0      2            3
 * CLOG writes                                    0      1            1
 * </pre>
 *
 * <p>Departures from PostgreSQL:
 *
 * <ul>
 *   <li>Rows are updated in place under the content lock, so no transaction waits for another's
 *       row.
 *   <li>Indexes never change, and each backend appends to a history page of its own.
 *   <li>Nobody takes a strong relation lock or changes the schema. Every transaction commits.
 *   <li>Xids do not wrap round.
 *   <li>A freelist that strands memory is refused, since the buffer table needs all of its
 *       elements.
 * </ul>
 */
@NullMarked
package org.lockbench.pgbench;

import org.jspecify.annotations.NullMarked;
