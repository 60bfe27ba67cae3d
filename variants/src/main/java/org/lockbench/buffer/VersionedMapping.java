package org.lockbench.buffer;

import static org.lockbench.descriptor.BufferState.MAX_USAGE;
import static org.lockbench.descriptor.BufferState.VALID;
import static org.lockbench.descriptor.BufferState.has;
import static org.lockbench.descriptor.BufferState.usage;

import org.lockbench.backend.Backend;
import org.lockbench.hash.HashTable;
import org.lockbench.shmem.SharedMemory;

/**
 * Ours, after LeanStore and vmcache: a hot page is read with no pin and no lock, and so with no
 * store to any shared line. The reader checks afterwards that the buffer's version has not moved.
 */
final class VersionedMapping extends OptimisticMapping {
  /** No word has this value. */
  static final long UNREAD = Long.MIN_VALUE;

  final PageVersions versions;

  VersionedMapping(SharedMemory memory, Pool pool) {
    super(memory, pool);
    versions = new PageVersions(memory, headers.count());
  }

  /** A word of the page as a shared holder would see it (M7), or {@link #UNREAD}. */
  long tryRead(Backend backend, Pages pages, long tag, int word, int holdTime) {
    int buffer = table.guess(HashTable.hash(tag), tag);
    if (buffer < 0) {
      return UNREAD;
    }
    int version = versions.beginRead(buffer);
    if (PageVersions.isChanging(version) || !isHot(headers.descriptor(buffer).state())) {
      return UNREAD;
    }
    backend.work(holdTime);
    long found = pages.peekTag(buffer);
    int value = pages.peekWord(buffer, word);
    return versions.isStill(buffer, version) && found == tag ? value : UNREAD;
  }

  /**
   * A wrong guess may name a buffer in which an evicted page lingers, though it has changed since
   * in another. A page that could count another use is pinned instead, so that the clock evicts as
   * it always did.
   */
  private static boolean isHot(int state) {
    return has(state, VALID) && usage(state) == MAX_USAGE;
  }
}
