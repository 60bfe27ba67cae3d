package org.lockbench.hash;

import static org.lockbench.hash.Elements.NONE;
import static org.lockbench.lwlock.LockMode.EXCLUSIVE;
import static org.lockbench.lwlock.LockMode.SHARED;

import java.util.function.IntConsumer;
import org.lockbench.backend.Backend;
import org.lockbench.lwlock.LWLock;
import org.lockbench.shmem.SharedMemory;

/**
 * A list for each partition, and one LWLock for the table. The partition lock already keeps others
 * off a backend's own list, so the shared mode need only keep out borrowers.
 */
public final class LWLockFreelists extends HomeLists {
  private final LWLock lock;

  public LWLockFreelists(SharedMemory memory, Elements elements, Settings settings) {
    super(memory, elements, settings.partitions());
    FreeList.shareOut(elements, lists);
    lock = settings.lwlocks().allocate(memory, "freelist LWLock");
  }

  @Override
  public int take(Backend backend, int hash) {
    lock.acquire(backend, SHARED);
    int element = home(hash).take();
    lock.release(backend, SHARED);
    if (element == NONE) {
      // Home is still empty afterwards: only the holder of its partition gives to it.
      lock.acquire(backend, EXCLUSIVE);
      element = borrowAlone(backend, hash);
      lock.release(backend, EXCLUSIVE);
    }
    return element;
  }

  @Override
  public void give(Backend backend, int hash, int element) {
    lock.acquire(backend, SHARED);
    home(hash).give(element);
    lock.release(backend, SHARED);
  }

  @Override
  public void checkAtRest(IntConsumer free, int[] liveHashes) {
    super.checkAtRest(free, liveHashes);
    lock.checkAtRest();
  }
}
