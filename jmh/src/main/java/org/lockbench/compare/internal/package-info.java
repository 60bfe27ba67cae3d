/** Views of a comparison that the commands and the report share. They may change in any release. */
@NullMarked
package org.lockbench.compare.internal;

import org.jspecify.annotations.NullMarked;
