package org.lockbench.hash;

import static org.lockbench.hash.Elements.NONE;
import static org.lockbench.shmem.InvariantViolation.requireEqual;

import java.util.function.IntConsumer;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Event;
import org.lockbench.shmem.SharedMemory;

/**
 * What all of PostgreSQL's variants have: a power of two of lists, of which a hash's low bits
 * choose its home.
 */
abstract class HomeLists implements Freelists {
  final FreeList[] lists;

  /** The lists start empty. */
  HomeLists(SharedMemory memory, Elements elements, int count) {
    this(FreeList.allocate(memory, "freelist", elements, count));
  }

  HomeLists(FreeList... lists) {
    this.lists = lists;
  }

  /** Counting on from a hash visits every list once, starting at its home. */
  final FreeList home(int hash) {
    return lists[hash & (lists.length - 1)];
  }

  /** Borrows one element, for a caller that has shut everyone out of all the lists. */
  final int borrowAlone(Backend backend, int hash) {
    for (int step = 1; step < lists.length; step++) {
      int element = home(hash + step).pop();
      if (element != NONE) {
        home(hash).addEntries(1);
        backend.count(Event.BORROWS);
        return element;
      }
    }
    return NONE;
  }

  @Override
  public void checkAtRest(IntConsumer free, int[] liveHashes) {
    int[] homed = new int[lists.length];
    for (int hash : liveHashes) {
      homed[hash & (lists.length - 1)]++;
    }
    for (int list = 0; list < lists.length; list++) {
      lists[list].checkAtRest(free);
      requireEqual("H2", "freelist " + list + "'s nentries", lists[list].entries(), homed[list]);
    }
  }
}
