package org.lockbench.checks.internal.ordering;

/** A word of shared memory with its past. The array itself always holds the newest value. */
final class Word {
  final int[] segment;
  final int index;
  final PlainAccesses plain = new PlainAccesses();

  /** By backend, the stale reads since it last read the newest store. */
  final int[] staleReads = new int[View.MAX_BACKENDS];

  Store newest;

  Word(int[] segment, int index) {
    this.segment = segment;
    this.index = index;
    newest = new Store(segment[index], 0, View.START, null);
  }

  Store append(int value, int step, View carried) {
    segment[index] = value;
    newest = new Store(value, step, carried, newest);
    return newest;
  }
}
