/**
 * What runs inside a fork besides the workload, and the link by which a runner gives it turns. None
 * of this is for other programs.
 */
@NullMarked
package org.lockbench.benchmarks.internal;

import org.jspecify.annotations.NullMarked;
