/** What {@code pgbench} borrows from this subject's workload. */
@NullMarked
package org.lockbench.buffer.internal;

import org.jspecify.annotations.NullMarked;
