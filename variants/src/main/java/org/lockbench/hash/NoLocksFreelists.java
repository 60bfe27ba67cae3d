package org.lockbench.hash;

import org.lockbench.backend.Backend;
import org.lockbench.shmem.SharedMemory;

/**
 * A list for each partition, guarded by nothing but that partition's lock. So nobody can borrow,
 * and one partition runs out while the others have elements to spare.
 */
public final class NoLocksFreelists extends HomeLists {
  public NoLocksFreelists(SharedMemory memory, Elements elements, Settings settings) {
    super(memory, elements, settings.partitions());
    FreeList.shareOut(elements, lists);
  }

  @Override
  public int take(Backend backend, int hash) {
    return home(hash).take();
  }

  @Override
  public void give(Backend backend, int hash, int element) {
    home(hash).give(element);
  }
}
