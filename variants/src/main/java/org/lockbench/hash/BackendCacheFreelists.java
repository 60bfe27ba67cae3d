package org.lockbench.hash;

import static org.lockbench.hash.Elements.NONE;
import static org.lockbench.shmem.InvariantViolation.require;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.function.IntConsumer;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.shmem.SharedMemory;

/**
 * A cache for each backend over one shared list, so that a backend reuses the elements that its own
 * core last wrote. A cache has a spinlock, on a line that stays with its owner, because a backend
 * that finds the shared list empty drains the others' caches (H4).
 */
public final class BackendCacheFreelists implements Freelists {
  /** Bounds the time for which a move holds two spinlocks. */
  private static final int MAX_BATCH = 32;

  /** The caches by slot, and then the shared list. Two are locked lower index first. */
  private final FreeList[] lists;

  private final int shared;
  private final int cacheSize;
  private final int batch;

  public BackendCacheFreelists(SharedMemory memory, Elements elements, Settings settings) {
    shared = settings.backends();
    lists = FreeList.allocatePadded(memory, "freelist cache", elements, shared + 1);
    FreeList.shareOut(elements, new FreeList[] {lists[shared]});
    lists[shared].addLength(elements.count());
    cacheSize = settings.cacheSize();
    batch = Math.min(MAX_BATCH, (cacheSize + 1) / 2);
  }

  @Override
  public int take(Backend backend, int hash) {
    FreeList cache = lists[backend.slot()];
    cache.acquire(backend);
    int element = takeFrom(cache);
    cache.release();
    return element != NONE ? element : refill(backend);
  }

  @Override
  public void give(Backend backend, int hash, int element) {
    FreeList cache = lists[backend.slot()];
    cache.acquire(backend);
    cache.give(element);
    int length = cache.addLength(1);
    cache.release();
    if (length > cacheSize) {
      spill(backend);
    }
  }

  private static int takeFrom(FreeList cache) {
    int element = cache.take();
    if (element != NONE) {
      cache.addLength(-1);
    }
    return element;
  }

  /**
   * An unlocked look may see elements leave one list and not reach the other, so it is not final.
   */
  private int refill(Backend backend) {
    int element = circuit(backend, /* trustLooks= */ true);
    return element != NONE ? element : circuit(backend, /* trustLooks= */ false);
  }

  private int circuit(Backend backend, boolean trustLooks) {
    int element = NONE;
    for (int step = 0; element == NONE && step < shared; step++) {
      int donor = step == 0 ? shared : (backend.slot() + step) % shared;
      if (!trustLooks || !lists[donor].looksEmpty()) {
        element = borrow(backend, donor);
      }
    }
    return element;
  }

  /** Leaves the donor half, or two backends would pass the last elements back and forth. */
  private int borrow(Backend backend, int donor) {
    FreeList cache = lists[backend.slot()];
    lockWithOwn(backend, donor);
    int moved = move(lists[donor], cache, Math.min(batch, (lists[donor].length() + 1) / 2));
    int element = takeFrom(cache);
    unlockWithOwn(backend, donor);
    backend.count(Event.BORROWS, moved);
    return element;
  }

  private void spill(Backend backend) {
    lockWithOwn(backend, shared);
    move(lists[backend.slot()], lists[shared], batch);
    unlockWithOwn(backend, shared);
  }

  /** Under both locks, so that a free element is never out of every other backend's reach. */
  private static int move(FreeList from, FreeList to, int most) {
    int moved = from.moveTo(to, most);
    from.addLength(-moved);
    to.addLength(moved);
    return moved;
  }

  private void lockWithOwn(Backend backend, int other) {
    lists[Math.min(backend.slot(), other)].acquire(backend);
    lists[Math.max(backend.slot(), other)].acquire(backend);
  }

  private void unlockWithOwn(Backend backend, int other) {
    lists[other].release();
    lists[backend.slot()].release();
  }

  /** One backend may free what another took, so only the sum of the counts means anything. */
  @Override
  public void checkAtRest(IntConsumer free, int[] liveHashes) {
    int entries = 0;
    for (int index = 0; index < lists.length; index++) {
      FreeList list = lists[index];
      requireEqual("H1", "a list's recorded length", list.length(), list.checkAtRest(free));
      require("H1", index == shared || list.length() <= cacheSize, "a cache has not spilled");
      entries += list.entries();
    }
    requireEqual("H2", "the sum of nentries", entries, liveHashes.length);
  }
}
