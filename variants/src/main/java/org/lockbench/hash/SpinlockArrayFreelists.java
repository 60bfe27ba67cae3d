package org.lockbench.hash;

import static org.lockbench.hash.Elements.NONE;

import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.shmem.SharedMemory;

/** Many lists, each with its own spinlock. An empty one borrows from the others, singly (H4). */
public final class SpinlockArrayFreelists extends HomeLists {
  public static final int NUM_FREELISTS = 32;

  private SpinlockArrayFreelists(SharedMemory memory, Elements elements, int count) {
    super(memory, elements, count);
    FreeList.shareOut(elements, lists);
  }

  /** The thread's "spinlock array": a list for each lock partition. */
  public static Freelists perPartition(SharedMemory memory, Elements elements, Settings settings) {
    return new SpinlockArrayFreelists(memory, elements, settings.partitions());
  }

  /** 44ca4022: 32 lists, however many partitions there are. */
  public static Freelists asCommitted(SharedMemory memory, Elements elements, Settings settings) {
    return new SpinlockArrayFreelists(memory, elements, NUM_FREELISTS);
  }

  @Override
  public int take(Backend backend, int hash) {
    FreeList home = home(hash);
    home.acquire(backend);
    int element = home.take();
    home.release();
    return element != NONE ? element : borrow(backend, hash);
  }

  /** Holds one spinlock at a time, or two borrowers could each wait for the other's home. */
  private int borrow(Backend backend, int hash) {
    FreeList home = home(hash);
    for (int step = 1; step < lists.length; step++) {
      FreeList donor = home(hash + step);
      donor.acquire(backend);
      int element = donor.pop();
      donor.release();
      if (element != NONE) {
        // Home counts the entry, because home is where its removal will look (H2).
        home.acquire(backend);
        home.addEntries(1);
        home.release();
        backend.count(Event.BORROWS);
        return element;
      }
    }
    return NONE;
  }

  @Override
  public void give(Backend backend, int hash, int element) {
    FreeList home = home(hash);
    home.acquire(backend);
    home.give(element);
    home.release();
  }
}
