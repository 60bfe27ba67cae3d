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
 *   <li>M4. A buffer has one I/O at a time, and whoever waits for it wakes.
 *   <li>M5. In {@code one-partition} nobody holds two partitions.
 *   <li>M6. In {@code optimistic} an undisturbed hit takes no LWLock, nor does an undisturbed read
 *       of a hot page in {@code versioned}.
 *   <li>M7. A word that is read is its page's, as no exclusive holder has it half changed, and no
 *       older than any change that the reader knows to be finished.
 *   <li>W1. A victim was unpinned and unused when it was chosen, and goes to one backend.
 *   <li>W2. The hand stands at the number of steps taken, modulo the number of buffers. Passes are
 *       exact, except that {@code lockless} loses one if a wrap is a whole revolution late.
 *   <li>W3. With every buffer pinned the search fails, and leaks no lock, pin or mapping. From
 *       5d7962c6 it may also fail because other sweepers drew the unpinned buffers.
 *   <li>W4. At rest the freelist holds exactly the buffers marked as listed, each once, and the
 *       strategy's locks are free.
 * </ul>
 *
 * <p>{@code optimistic} and {@code jdk-chm} validate a hit: the buffer must be {@code VALID} when
 * it is pinned, and have the wanted tag. An eviction needs the only pin, so that tag can no longer
 * change, and the table's answer need only be a hint. A wrong hint pins an unrelated buffer for a
 * moment, which raises its usage and can make an evictor give it up.
 *
 * <p>{@code versioned} reads only single words in its own way, and pins for everything else. A
 * version has 32 bits, so a reader that stalls through exactly 2<sup>31</sup> changes of one buffer
 * would be fooled.
 *
 * <p>Departures from PostgreSQL:
 *
 * <ul>
 *   <li>A page is one cache line, and the disk is memory.
 *   <li>A tag is a relation and a block, hashed by MurmurHash3's finaliser.
 *   <li>There are no buffer rings, background writer, checkpointer or WAL, so every dirty victim is
 *       written by its evictor.
 *   <li>The table has exactly one spare element for each partition, and cannot grow.
 *   <li>The search pins its victim itself, where PostgreSQL returns it with the header locked.
 *   <li>No relation is ever dropped, so once the pool is full only {@code one-partition} puts
 *       buffers back on the freelist, when it loses a race. It does so in every release, although
 *       19 has no freelist.
 *   <li>A condition variable's waiter sleeps on its semaphore, and a broadcast takes the whole list
 *       in one hold of the spinlock, not one waiter in each.
 * </ul>
 */
@NullMarked
package org.lockbench.buffer;

import org.jspecify.annotations.NullMarked;
