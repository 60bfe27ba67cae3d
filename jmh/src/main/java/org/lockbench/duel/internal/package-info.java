/**
 * Measures JMH jars that know nothing of lockbench. {@code Survey} asks a jar what it declares,
 * {@code Draw} decides which of its rows meet, and {@code ForkSet} measures one set of them.
 *
 * <p>Invariants:
 *
 * <ol>
 *   <li>D1: a fork has the jar's own class path, and besides it only the package {@code guest}.
 *   <li>D2: a fork has the flags and compiler hints that the jar's own JMH would give it.
 *   <li>D3: the rivals of a row take turns of one length, which all their kept forks share.
 *   <li>D4: whether a set is taken again never depends on which rival won it.
 * </ol>
 */
@NullMarked
package org.lockbench.duel.internal;

import org.jspecify.annotations.NullMarked;
