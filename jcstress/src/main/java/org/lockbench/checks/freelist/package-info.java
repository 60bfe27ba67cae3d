/** The suite of the {@code freelist} subject. */
@NullMarked
package org.lockbench.checks.freelist;

import org.jspecify.annotations.NullMarked;
