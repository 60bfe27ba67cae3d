/**
 * What a backend does to each subject, in plain Java, so that benchmarks and soak tests run the
 * same code. A {@link org.lockbench.workload.Scenario} names a point, and a {@link
 * org.lockbench.workload.Trial} runs it.
 */
@NullMarked
package org.lockbench.workload;

import org.jspecify.annotations.NullMarked;
