package org.lockbench.hash;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.SharedMemory;

/** Up to 9.5: {@code HASHHDR.mutex} guards the one list, whatever partition a backend holds. */
public final class SingleSpinlockFreelist extends HomeLists {
  private final FreeList list;

  public SingleSpinlockFreelist(SharedMemory memory, Elements elements, Settings settings) {
    super(memory, elements, 1);
    FreeList.shareOut(elements, lists);
    list = lists[0];
  }

  @Override
  public int take(Backend backend, int hash) {
    list.acquire(backend);
    int element = list.take();
    list.release();
    return element;
  }

  @Override
  public void give(Backend backend, int hash, int element) {
    list.acquire(backend);
    list.give(element);
    list.release();
  }
}
