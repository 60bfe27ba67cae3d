/**
 * Buffer descriptors ({@code buf_internals.h}) in four layouts. The fields are the same in each.
 *
 * <ul>
 *   <li>D1. A layout has the size, stride and position in its cache line that it states, before and
 *       after a full collection.
 * </ul>
 */
@NullMarked
package org.lockbench.descriptor;

import org.jspecify.annotations.NullMarked;
