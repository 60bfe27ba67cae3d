/** Every subject and variant. Benchmarks, checks and commands all derive their lists from here. */
@NullMarked
package org.lockbench.catalog;

import org.jspecify.annotations.NullMarked;
