/** The checks of the {@code counter} subject. */
@NullMarked
package org.lockbench.checks.counter;

import org.jspecify.annotations.NullMarked;
