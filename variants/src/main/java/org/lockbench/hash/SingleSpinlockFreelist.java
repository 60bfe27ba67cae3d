package org.lockbench.hash;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.SharedMemory;

/** Up to 9.5: {@code HASHHDR.mutex} guards the one list, whatever partition a backend holds. */
public final class SingleSpinlockFreelist extends HomeLists {
  final HashHeader header;
  private final FreeList list;

  /** The list shares a line with the header's mask, as in five of the eight possible alignments. */
  public SingleSpinlockFreelist(SharedMemory memory, Elements elements, Settings settings) {
    this(HashHeader.allocate(memory, "freelist", 0), elements);
  }

  private SingleSpinlockFreelist(HashHeader header, Elements elements) {
    super(new FreeList(header.start, elements));
    this.header = header;
    FreeList.shareOut(elements, lists);
    list = lists[0];
  }

  /** The lucky alignment, with the mask in the next line. */
  static Freelists apartFromMask(SharedMemory memory, Elements elements, Settings settings) {
    return new SingleSpinlockFreelist(
        HashHeader.allocate(memory, "freelist", SharedMemory.CACHE_LINE / 2), elements);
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
