/**
 * Pinning a buffer and locking its header ({@code bufmgr.c}).
 *
 * <ul>
 *   <li>P1. At rest the refcount equals the number of backends that pin the buffer, and the header
 *       is unlocked.
 *   <li>P2. Usage stays within 0 to 5, and a pin through a ring lifts it no higher than 1.
 *   <li>P3. No flag update is lost, and the header lock publishes the plain fields.
 *   <li>P4. A pinned buffer's tag does not change.
 *   <li>P5. A cleanup lock is granted only to the sole pinner, who wakes once the others leave.
 * </ul>
 */
@NullMarked
package org.lockbench.pin;

import org.jspecify.annotations.NullMarked;
