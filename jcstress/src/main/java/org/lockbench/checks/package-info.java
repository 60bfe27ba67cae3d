/**
 * The harness behind {@code mvn verify}. Each subject has a {@link org.lockbench.checks.Suite} in a
 * package below this one. A plan crosses its checks with the catalog's variants, and worker JVMs
 * run the resulting jobs, so that a variant that hangs or a seeded bug harms nothing else.
 */
@NullMarked
package org.lockbench.checks;

import org.jspecify.annotations.NullMarked;
