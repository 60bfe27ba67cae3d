/** One self-contained HTML page of results. {@link org.lockbench.report.Report} is the way in. */
@NullMarked
package org.lockbench.report;

import org.jspecify.annotations.NullMarked;
