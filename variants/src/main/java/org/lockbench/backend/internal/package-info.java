/** What the waits of several subjects share. It is no part of the released API. */
@NullMarked
package org.lockbench.backend.internal;

import org.jspecify.annotations.NullMarked;
