/**
 * The backend seam: one thread's identity, private state and ways of waiting.
 *
 * <p>Invariants, at rest:
 *
 * <ul>
 *   <li>B1. No backend holds or waits for an LWLock.
 *   <li>B2. Each semaphore holds exactly the stray posts that it was given.
 * </ul>
 */
@NullMarked
package org.lockbench.backend;

import org.jspecify.annotations.NullMarked;
