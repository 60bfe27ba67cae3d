/** What {@code descriptor} borrows from this subject's workload. */
@NullMarked
package org.lockbench.pin.internal;

import org.jspecify.annotations.NullMarked;
