/**
 * JMH result files and run folders, read into one model. {@link
 * org.lockbench.results.ResultSet#read} is the way in. Nothing here knows what was measured.
 */
@NullMarked
package org.lockbench.results;

import org.jspecify.annotations.NullMarked;
