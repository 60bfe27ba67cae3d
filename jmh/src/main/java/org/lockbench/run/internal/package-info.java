/** What the commands tell a run beyond its plan. None of this is for other programs. */
@NullMarked
package org.lockbench.run.internal;

import org.jspecify.annotations.NullMarked;
