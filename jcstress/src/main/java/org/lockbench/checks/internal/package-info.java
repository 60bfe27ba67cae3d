/** What the harness must make public for code in other packages. No release promises it. */
@NullMarked
package org.lockbench.checks.internal;

import org.jspecify.annotations.NullMarked;
