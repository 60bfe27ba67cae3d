/**
 * JMH's shell around a workload. The released classes repeat their subjects' defaults as literals,
 * and a test keeps the two equal. A new subject needs no class: one generic benchmark serves all.
 */
@NullMarked
package org.lockbench.benchmarks;

import org.jspecify.annotations.NullMarked;
