/**
 * Runs a model on a memory as weak as its access modes allow, whatever the hardware.
 *
 * <p>{@link org.lockbench.checks.internal.ordering.HookingLoader} loads the code a second time, so
 * that both seams lead to {@link org.lockbench.checks.internal.ordering.Hooks}. A {@code Run} then
 * lets one backend go at a time, and a seeded {@code Schedule} makes every choice.
 */
@NullMarked
package org.lockbench.checks.internal.ordering;

import org.jspecify.annotations.NullMarked;
