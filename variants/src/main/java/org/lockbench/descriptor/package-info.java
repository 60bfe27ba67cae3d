/**
 * Buffer descriptors ({@code buf_internals.h}) in five layouts. The fields are the same in each.
 *
 * <ul>
 *   <li>D1. A layout has the size, stride and position in its cache line that it states, before and
 *       after a full collection.
 * </ul>
 *
 * <p>Departures from PostgreSQL:
 *
 * <ul>
 *   <li>The header fields are 9.6's in every layout, plus a word for the header spinlock. {@code
 *       packed-80} adds filler where POWER's wider fields were.
 *   <li>In {@code separate-locks} the rest of a content lock's line is empty, where PostgreSQL had
 *       the same buffer's I/O lock.
 *   <li>That the array was aligned to only 32 bytes before 9.5 is unconfirmed.
 * </ul>
 */
@NullMarked
package org.lockbench.descriptor;

import org.jspecify.annotations.NullMarked;
