package org.lockbench.model.engine;

import java.util.Arrays;

/**
 * When each suspended backend is next due: a binary heap with the slot in each key's low bits. The
 * JDK's queue cannot move an entry forward, as every woken spinner needs.
 */
final class Agenda {
  private static final int SLOT_BITS = 10;
  private static final int SLOT_MASK = (1 << SLOT_BITS) - 1;
  private static final long EMPTY = Long.MAX_VALUE;

  /** Counted from 1, and padded with {@link #EMPTY} so that every entry has two children. */
  private final long[] heap;

  /** By slot; 0 for a backend that is not in the heap. */
  private final int[] positions;

  private int size;

  Agenda(int slots) {
    if (slots > SLOT_MASK + 1) {
      throw new IllegalArgumentException("the model has no room for " + slots + " backends");
    }
    heap = new long[2 * slots + 2];
    Arrays.fill(heap, EMPTY);
    positions = new int[slots];
  }

  boolean isEmpty() {
    return size == 0;
  }

  /** Over two hours, if nobody is due. */
  long earliest() {
    return heap[1] >> SLOT_BITS;
  }

  /** Adds the backend, or moves it forward. It never moves back. */
  void dueBy(int slot, long time) {
    if (time >= EMPTY >> SLOT_BITS) {
      throw new IllegalStateException("the model's clock has run out, after over two hours");
    }
    long key = time << SLOT_BITS | slot;
    int at = positions[slot] == 0 ? ++size : positions[slot];
    if (key < heap[at]) {
      for (; at > 1 && heap[at / 2] > key; at /= 2) {
        put(at, heap[at / 2]);
      }
      put(at, key);
    }
  }

  /** Returns the slot. Of two that are due together, the lower goes first. */
  int removeEarliest() {
    int slot = (int) heap[1] & SLOT_MASK;
    long key = heap[size];
    heap[size--] = EMPTY;
    if (size > 0) {
      int at = 1;
      for (int child = lesserChild(at); heap[child] < key; child = lesserChild(at)) {
        put(at, heap[child]);
        at = child;
      }
      put(at, key);
    }
    positions[slot] = 0;
    return slot;
  }

  private int lesserChild(int at) {
    return heap[2 * at] < heap[2 * at + 1] ? 2 * at : 2 * at + 1;
  }

  private void put(int at, long key) {
    heap[at] = key;
    positions[(int) key & SLOT_MASK] = at;
  }
}
