/** The format of machine files. Its classes may change in any release. */
@NullMarked
package org.lockbench.model.internal;

import org.jspecify.annotations.NullMarked;
