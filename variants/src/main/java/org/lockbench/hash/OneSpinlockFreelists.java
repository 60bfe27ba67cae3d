package org.lockbench.hash;

import static org.lockbench.hash.Elements.NONE;
import static org.lockbench.shmem.InvariantViolation.require;

import java.util.function.IntConsumer;
import org.lockbench.backend.Backend;
import org.lockbench.shmem.SharedMemory;
import org.lockbench.spinlock.TtasSpinLock;

/** A list for each partition, all under one spinlock: the old contention, over more lines. */
public final class OneSpinlockFreelists extends HomeLists {
  private final TtasSpinLock mutex;

  public OneSpinlockFreelists(SharedMemory memory, Elements elements, Settings settings) {
    super(memory, elements, settings.partitions());
    FreeList.shareOut(elements, lists);
    mutex = new TtasSpinLock(memory);
  }

  @Override
  public int take(Backend backend, int hash) {
    mutex.acquire(backend);
    int element = home(hash).take();
    if (element == NONE) {
      element = borrowAlone(backend, hash);
    }
    mutex.release();
    return element;
  }

  @Override
  public void give(Backend backend, int hash, int element) {
    mutex.acquire(backend);
    home(hash).give(element);
    mutex.release();
  }

  @Override
  public void checkAtRest(IntConsumer free, int[] liveHashes) {
    super.checkAtRest(free, liveHashes);
    require("H1", mutex.isFree(), "the freelists' spinlock is still held");
  }
}
