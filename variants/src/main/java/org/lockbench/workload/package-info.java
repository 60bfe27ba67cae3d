/**
 * What a backend does to each subject, in plain Java, so that benchmarks and soak tests run the
 * same code. A {@link org.lockbench.workload.Scenario} names a point, and a {@link
 * org.lockbench.workload.Trial} runs it.
 *
 * <ul>
 *   <li>O1. At rest, the work that was done equals the operations that were counted.
 * </ul>
 *
 * <p>An operation pays at most one private increment for O1. What only a read of shared memory
 * could show is asked at rest instead, where it disturbs no measurement.
 */
@NullMarked
package org.lockbench.workload;

import org.jspecify.annotations.NullMarked;
