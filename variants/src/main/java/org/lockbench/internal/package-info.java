/** What all modules share, and no release promises. */
@NullMarked
package org.lockbench.internal;

import org.jspecify.annotations.NullMarked;
