/** The checks of the {@code fastpath} subject. */
@NullMarked
package org.lockbench.checks.fastpath;

import org.jspecify.annotations.NullMarked;
