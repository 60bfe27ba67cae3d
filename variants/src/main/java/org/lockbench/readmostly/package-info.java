/**
 * One record that is read whole and sometimes written, under every family of lock. A plug-in that
 * adds a variant needs {@link org.lockbench.readmostly.ReadMostly} and {@link
 * org.lockbench.readmostly.ReadmostlySubject#READMOSTLY}.
 *
 * <ul>
 *   <li>T1. No read is torn: it returns what one write left, or the first state.
 *   <li>T2. No write is lost: each one makes the next version.
 *   <li>T3. A read returns no older version than any read or write that happened before it.
 * </ul>
 *
 * <p>Versions wrap round at 2^31.
 */
@NullMarked
package org.lockbench.readmostly;

import org.jspecify.annotations.NullMarked;
