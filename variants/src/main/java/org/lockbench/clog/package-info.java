/**
 * The commit log: two bits for each xid, paged through an SLRU ({@code clog.c}, {@code slru.c}).
 *
 * <ul>
 *   <li>C1. A status moves only from in progress to final, perhaps through sub-committed. Once a
 *       write has returned every read yields it, across evictions too.
 *   <li>C2. Xids that share a word never disturb one another.
 *   <li>C3. No subxid reads committed before its top-level xid does.
 *   <li>C4. A page occupies at most one buffer, in its own bank.
 *   <li>C5. At rest no I/O is in progress, the newest page is in a buffer, and a clean buffer
 *       equals its page on disk.
 * </ul>
 */
@NullMarked
package org.lockbench.clog;

import org.jspecify.annotations.NullMarked;
