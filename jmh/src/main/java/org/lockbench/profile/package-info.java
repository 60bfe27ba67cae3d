/** Explains a result with async-profiler: where each variant's threads spend their time. */
@NullMarked
package org.lockbench.profile;

import org.jspecify.annotations.NullMarked;
