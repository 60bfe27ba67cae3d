package org.lockbench.buffer;

import static org.lockbench.buffer.Sweep.NONE;
import static org.lockbench.descriptor.BufferState.CHECKPOINT_NEEDED;
import static org.lockbench.descriptor.BufferState.DIRTY;
import static org.lockbench.descriptor.BufferState.JUST_DIRTIED;
import static org.lockbench.descriptor.BufferState.ONE_USAGE;
import static org.lockbench.descriptor.BufferState.TAG_VALID;
import static org.lockbench.descriptor.BufferState.USAGE_MASK;
import static org.lockbench.descriptor.BufferState.VALID;
import static org.lockbench.descriptor.BufferState.has;
import static org.lockbench.descriptor.BufferState.refcount;
import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LockMode.SHARED;

import org.lockbench.backend.Backend;
import org.lockbench.hash.HashTable;
import org.lockbench.lwlock.LWLock;
import org.lockbench.pin.BufferHeaders;
import org.lockbench.pin.UsageRule;

/** PostgreSQL's {@code BufferAlloc} up to version 15: find the page, or evict another for it. */
final class BufferAlloc {
  private static final int OLD_PAGE = VALID | DIRTY | JUST_DIRTIED | CHECKPOINT_NEEDED | USAGE_MASK;

  private final BufferHeaders headers;
  private final BufferTable table;
  private final Sweep sweep;
  private final BufferIo io;

  BufferAlloc(BufferHeaders headers, BufferTable table, Sweep sweep, BufferIo io) {
    this.headers = headers;
    this.table = table;
    this.sweep = sweep;
    this.io = io;
  }

  /** Returns a pinned, valid buffer. */
  int read(Backend backend, long tag) {
    int hash = HashTable.hash(tag);
    LWLock partition = table.partitionLock(hash);
    partition.acquire(backend, SHARED);
    int buffer = table.lookup(hash, tag);
    if (buffer == NONE) {
      partition.release(backend, SHARED);
      return evictFor(backend, hash, tag);
    }
    // Until it is pinned, only the partition lock stops the buffer from being retagged (M1).
    boolean valid = headers.pin(backend, buffer, UsageRule.NORMAL);
    partition.release(backend, SHARED);
    return whenValid(backend, buffer, valid);
  }

  private int evictFor(Backend backend, int hash, long tag) {
    int buffer = NONE;
    while (buffer == NONE) {
      int victim = sweep.pinVictim(backend);
      if (victim == NONE) {
        throw new NoUnpinnedBuffersException();
      }
      // The pin keeps TAG_VALID as it is, and DIRTY is looked at again under the header lock.
      int state = headers.descriptor(victim).state();
      if (!has(state, DIRTY) || tryWriteBack(backend, victim)) {
        buffer = remap(backend, victim, has(state, TAG_VALID), hash, tag);
      } else {
        headers.unpin(backend, victim);
      }
    }
    return buffer;
  }

  /**
   * Never waits: whoever has locked the victim may be waiting for a page that the caller locked.
   */
  private boolean tryWriteBack(Backend backend, int victim) {
    LWLock content = headers.descriptor(victim).contentLock();
    if (!content.tryAcquire(backend, SHARED)) {
      return false;
    }
    io.flush(backend, victim);
    content.release(backend, SHARED);
    return true;
  }

  /** Returns the page's buffer, or {@link Sweep#NONE} after giving the victim up. */
  private int remap(Backend backend, int victim, boolean mapped, int hash, long tag) {
    long oldTag = headers.descriptor(victim).tag();
    int oldHash = mapped ? HashTable.hash(oldTag) : hash;
    table.lockBoth(backend, oldHash, hash);

    // First re-check: another backend may have mapped the page since the lookup.
    int existing = table.insert(backend, hash, tag, victim);
    if (existing != NONE) {
      headers.unpin(backend, victim);
      table.unlockOld(backend, oldHash, hash);
      boolean valid = headers.pin(backend, existing, UsageRule.NORMAL);
      table.partitionLock(hash).release(backend, EXCLUSIVE);
      return whenValid(backend, existing, valid);
    }

    // Second re-check: another backend may have pinned or dirtied the victim (M1, M3).
    int state = headers.lockHeader(backend, victim);
    if (refcount(state) != 1 || has(state, DIRTY)) {
      headers.unlockHeader(backend, victim, state, state);
      table.delete(backend, hash, tag);
      table.unlockBoth(backend, oldHash, hash);
      headers.unpin(backend, victim);
      return NONE;
    }

    headers.descriptor(victim).setTag(tag);
    headers.unlockHeader(backend, victim, state, (state & ~OLD_PAGE) | TAG_VALID | ONE_USAGE);
    if (mapped) {
      table.delete(backend, oldHash, oldTag);
    }
    table.unlockBoth(backend, oldHash, hash);
    return whenValid(backend, victim, /* valid= */ false);
  }

  private int whenValid(Backend backend, int buffer, boolean valid) {
    if (!valid) {
      io.makeValid(backend, buffer);
    }
    return buffer;
  }
}
