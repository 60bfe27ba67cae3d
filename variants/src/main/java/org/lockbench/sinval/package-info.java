/**
 * The ring through which backends invalidate one another's caches ({@code sinvaladt.c}).
 *
 * <ul>
 *   <li>I1. Each backend receives every message once and in order, except that a reset replaces a
 *       gap.
 *   <li>I2. A poll that begins after a send has returned delivers that message or a reset.
 *   <li>I3. The backlog fits the ring, and the cursor of each backend that has not been reset lies
 *       between {@code minMsgNum} and {@code maxMsgNum}.
 *   <li>I4. At rest, unread messages or a pending reset imply {@code hasMessages}.
 * </ul>
 */
@NullMarked
package org.lockbench.sinval;

import org.jspecify.annotations.NullMarked;
