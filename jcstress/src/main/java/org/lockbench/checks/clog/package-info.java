/** The checks of the {@code clog} subject. */
@NullMarked
package org.lockbench.checks.clog;

import org.jspecify.annotations.NullMarked;
