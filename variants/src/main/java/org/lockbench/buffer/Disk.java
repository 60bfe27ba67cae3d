package org.lockbench.buffer;

import java.util.List;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.backend.PrivateInts;
import org.lockbench.shmem.SharedMemory;

/** The simulated disk. A transfer costs CPU time, as a copy from the kernel's page cache does. */
final class Disk {
  private final Pages pages;

  /** Changed only at rest, so it is kept where the model checker sees no shared access. */
  private final PrivateInts transferCost = new PrivateInts(1);

  /** Where each relation starts, and then where the last one ends. */
  private final int[] firstPages;

  Disk(SharedMemory memory, BufferPool.Shape shape) {
    List<Integer> blocks = shape.relationBlocks();
    firstPages = new int[blocks.size() + 1];
    for (int relation = 0; relation < blocks.size(); relation++) {
      firstPages[relation + 1] = Math.addExact(firstPages[relation], blocks.get(relation));
    }
    pages = new Pages(memory, "disk page", firstPages[blocks.size()], shape.pageWords());
    setTransferCost(shape.missCost());
    for (int relation = 0; relation < blocks.size(); relation++) {
      for (int page = firstPages[relation]; page < firstPages[relation + 1]; page++) {
        pages.setTag(page, relation, page - firstPages[relation]);
      }
    }
  }

  void setTransferCost(int units) {
    transferCost.set(0, units);
  }

  void read(Backend backend, long tag, Pages pool, int buffer) {
    backend.count(Event.PAGE_READS);
    backend.work(transferCost.get(0));
    pool.copyFrom(pages, locate(tag), buffer);
  }

  void write(Backend backend, long tag, Pages pool, int buffer) {
    backend.count(Event.PAGE_WRITES);
    backend.work(transferCost.get(0));
    pages.copyFrom(pool, buffer, locate(tag));
  }

  int word(long tag, int word) {
    return pages.word(locate(tag), word);
  }

  boolean matches(long tag, Pages pool, int buffer) {
    return pool.matches(pages, locate(tag), buffer);
  }

  void requireExists(long tag) {
    long relation = tag >>> Integer.SIZE;
    int block = (int) tag;
    if (relation >= firstPages.length - 1
        || block < 0
        || block >= firstPages[(int) relation + 1] - firstPages[(int) relation]) {
      throw new IllegalArgumentException("relation " + relation + " has no block " + block);
    }
  }

  private int locate(long tag) {
    return firstPages[(int) (tag >>> Integer.SIZE)] + (int) tag;
  }
}
