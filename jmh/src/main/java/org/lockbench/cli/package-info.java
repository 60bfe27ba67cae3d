/** The commands of {@code benchmarks.jar}: each parses its options and calls one other package. */
@NullMarked
package org.lockbench.cli;

import org.jspecify.annotations.NullMarked;
