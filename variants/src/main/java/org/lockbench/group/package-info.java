/**
 * The leader/follower list that ProcArray's group clearing and CLOG's group update share.
 *
 * <p>Backends that find a lock busy push themselves on a list. The first becomes the leader: it
 * takes the lock once, detaches the list, does everyone's work and wakes them.
 *
 * <ul>
 *   <li>G1. Every request is served once, and its owner returns only after that.
 *   <li>G2. A follower takes exactly the one permit that its leader posts (B2).
 *   <li>G3. At rest the head and every link are {@code NONE}, and nobody is a member.
 * </ul>
 */
@NullMarked
package org.lockbench.group;

import org.jspecify.annotations.NullMarked;
