/**
 * Measures: starts JMH forks, watches over each, and keeps what it yields. {@code Sampling} is the
 * one loop: a {@code Schedule} says which forks are due, and a {@code Sampler} takes them.
 *
 * <p>Invariants:
 *
 * <ol>
 *   <li>R1: every scenario is validated before anything forks.
 *   <li>R2: a file is whole or absent, and a finished fork is never lost or measured twice.
 *   <li>R3: the forks of one row come from the same code, JVM, flags and kind of machine.
 *   <li>R4: no fork outlives its deadline or its runner.
 *   <li>R5: a run folder names no user, host or path, except in the log of a failure.
 *   <li>R6: a subject in which an invariant broke gets no result file, however often it is resumed.
 *   <li>R7: while one JVM of a set is measured, the others are at rest.
 * </ol>
 */
@NullMarked
package org.lockbench.run;

import org.jspecify.annotations.NullMarked;
