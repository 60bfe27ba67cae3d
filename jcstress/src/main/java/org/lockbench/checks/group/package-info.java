/** What the checks of ProcArray's and the CLOG's groups share. */
@NullMarked
package org.lockbench.checks.group;

import org.jspecify.annotations.NullMarked;
