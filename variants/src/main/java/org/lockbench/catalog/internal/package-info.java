/** What only the built-in subjects declare. No release promises it. */
@NullMarked
package org.lockbench.catalog.internal;

import org.jspecify.annotations.NullMarked;
