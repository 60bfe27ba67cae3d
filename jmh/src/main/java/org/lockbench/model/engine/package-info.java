/**
 * The simulation. It lives in {@code SeamLoader}, beside the hooked copy of the variants.
 *
 * <ul>
 *   <li>E1. One backend runs at a time, and passes control on explicitly. So nothing here is
 *       synchronised, and every run is one sequentially consistent interleaving.
 *   <li>E2. A miss takes effect when it is served. Its request travels for half of the miss and
 *       then queues at the line, and until its turn the holders go on using their copies.
 *   <li>E3. No decision depends on real time, identity hashes or the kind of thread.
 * </ul>
 *
 * <p>Times are picoseconds.
 */
@NullMarked
package org.lockbench.model.engine;

import org.jspecify.annotations.NullMarked;
