/**
 * Plants generated bugs in the variants, to show what the checks would miss.
 *
 * <p>All mutants are compiled at once into one copy of the variants, each behind a {@link
 * org.lockbench.checks.internal.mutants.Switch}. So a mutant costs neither a compilation nor a JVM,
 * and a run with every switch off tells which checks reach which mutants.
 */
@NullMarked
package org.lockbench.checks.internal.mutants;

import org.jspecify.annotations.NullMarked;
