/**
 * A deterministic model of a many-core machine, which runs the benchmarks' own code.
 *
 * <p>{@link org.lockbench.model.Model} loads a second copy of the variants, in which the two seams
 * call {@code model.engine}. Only this package's types pass between the two copies.
 */
@NullMarked
package org.lockbench.model;

import org.jspecify.annotations.NullMarked;
