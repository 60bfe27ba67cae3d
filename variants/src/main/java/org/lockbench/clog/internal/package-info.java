/** What {@code pgbench} borrows from this subject's workload. */
@NullMarked
package org.lockbench.clog.internal;

import org.jspecify.annotations.NullMarked;
