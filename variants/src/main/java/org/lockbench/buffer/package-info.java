/**
 * The buffer pool ({@code bufmgr.c}, {@code freelist.c}): finding a page, or evicting one for it.
 *
 * <p>Partition locks are taken lower index first, and before any header. Nobody blocks while
 * holding a header.
 *
 * <ul>
 *   <li>M1. A buffer that a read returns keeps that page's tag and content until it is unpinned.
 *   <li>M2. At rest the mappings and the buffers with {@code TAG_VALID} correspond one to one.
 *   <li>M3. Updates survive eviction: a clean buffer equals its page on disk.
 *   <li>W1. A victim was unpinned and unused when it was chosen, and goes to one backend.
 *   <li>W2. The hand stands at the number of steps taken, modulo the number of buffers. Passes are
 *       exact, except that {@code lockless} loses one if a wrap is a whole revolution late.
 *   <li>W3. With every buffer pinned the search fails, and leaks no lock, pin or mapping. From
 *       5d7962c6 it may also fail because other sweepers drew the unpinned buffers.
 *   <li>W4. At rest the freelist holds exactly the buffers marked as listed, each once, and the
 *       strategy's locks are free.
 * </ul>
 */
@NullMarked
package org.lockbench.buffer;

import org.jspecify.annotations.NullMarked;
