/**
 * One shared counter: the smallest case of a contended cache line. A plug-in that adds a variant
 * needs {@link org.lockbench.counter.Counter} and {@link
 * org.lockbench.counter.CounterSubject#COUNTER}.
 *
 * <ul>
 *   <li>N1. At rest, the sum equals the number of increments.
 *   <li>N2. A sum includes every increment, and is no less than any sum, that happened before it.
 *       It includes no increment that has yet to begin.
 * </ul>
 *
 * <p>Both hold modulo 2^32, since a word of shared memory has 32 bits.
 */
@NullMarked
package org.lockbench.counter;

import org.jspecify.annotations.NullMarked;
