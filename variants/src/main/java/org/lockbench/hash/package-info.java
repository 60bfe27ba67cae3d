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
 *
 * <p>A key's home is the list that the low bits of its hash choose.
 *
 * <p>Departures from PostgreSQL:
 *
 * <ul>
 *   <li>The freelist thread's patches could not be found, so its variants are reconstructions. The
 *       point at which {@code sharded} spills is a guess.
 *   <li>Up to 9.5 it was luck whether the single freelist shared a line with the mask that every
 *       lookup reads. In {@code single-spinlock} it does, and in {@code single-spinlock-apart} it
 *       does not. The other variants keep the mask on a line of its own.
 *   <li>Capacity is fixed. Where PostgreSQL would allocate more elements, a borrower repeats its
 *       circuit.
 *   <li>A table with fewer elements than lists puts them all on list 0, instead of making one for
 *       each.
 *   <li>A removal unchains the element before it takes the freelist's spinlock, not under it.
 *   <li>The workload uses no fast-path slots, which would spare the table a backend's first 16
 *       locks. Its tables have one size for every variant, large enough for those that strand
 *       memory.
 *   <li>There is no {@code hash_update_hash_key}, so its miscounting of {@code nentries} cannot be
 *       seeded as a bug.
 * </ul>
 */
@NullMarked
package org.lockbench.hash;

import org.jspecify.annotations.NullMarked;
