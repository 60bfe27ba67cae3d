/**
 * Whole transactions through every structure, with the variants that each release had.
 *
 * <p>Departures from PostgreSQL:
 *
 * <ul>
 *   <li>Balances change in place under the content lock, so no transaction waits for another's row.
 *   <li>The state of an account's page, and the xid that a reader looks up, are drawn at random.
 *   <li>A scan prunes after it has read the page, and not before, and sets no hint bits.
 *   <li>Relations never grow or split a page. Each backend appends to pages of its own.
 *   <li>There are no checkpoints or full-page images, and no background process writes anything.
 *   <li>Nobody takes a strong relation lock or changes the schema. Every transaction commits.
 *   <li>Xids do not wrap round.
 *   <li>Spinlocks read before they retry in every release, although x86-64 did so only from 9.4.
 *   <li>The WAL ring has at most 512 pages, and a pool of under 512 buffers gets smaller pages.
 *   <li>A freelist that strands memory is refused, since the buffer table needs all of its
 *       elements.
 * </ul>
 */
@NullMarked
package org.lockbench.pgbench;

import org.jspecify.annotations.NullMarked;
