/** The parts that several built-in workloads share. No release promises them. */
@NullMarked
package org.lockbench.workload.internal;

import org.jspecify.annotations.NullMarked;
