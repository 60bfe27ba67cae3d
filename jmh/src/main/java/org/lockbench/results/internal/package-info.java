/** Parts of the result model that other packages share. They may change in any release. */
@NullMarked
package org.lockbench.results.internal;

import org.jspecify.annotations.NullMarked;
