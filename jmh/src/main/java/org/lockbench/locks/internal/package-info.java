/**
 * The {@code locks} command: who waits for what. It loads the subjects a second time, with every
 * call on a lock redirected to {@link org.lockbench.locks.internal.LockCalls}, so that the classes
 * which the benchmarks run pay nothing for it.
 */
@NullMarked
package org.lockbench.locks.internal;

import org.jspecify.annotations.NullMarked;
