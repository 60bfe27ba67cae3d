/**
 * A thin JMH class around each workload. JMH needs parameters as literals, so each class repeats
 * its workload's defaults, and a test keeps the two equal.
 */
@NullMarked
package org.lockbench.benchmarks;

import org.jspecify.annotations.NullMarked;
