/**
 * The partitioned shared hash table ({@code dynahash.c}) and the freelists that feed it.
 *
 * <p>The caller's partition lock guards a chain and its elements. A freelist's lock hands an
 * element from one partition to another, so nobody touches an element after removing it.
 *
 * <ul>
 *   <li>H1. At rest every element is in exactly one chain or freelist, and no freelist is locked.
 *   <li>H2. At rest each {@code nentries} equals the number of live keys whose home it is. Where
 *       keys have no home, the total does.
 *   <li>H3. The table is a map: a key is in its hash's chain, once, with the value last given to
 *       it.
 *   <li>H4. Where a variant promises to use all memory, one backend can fill the table with keys of
 *       one home. Among other backends a borrower's circuit is no snapshot, and may miss an
 *       element.
 * </ul>
 */
@NullMarked
package org.lockbench.hash;

import org.jspecify.annotations.NullMarked;
