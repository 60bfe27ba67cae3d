package org.lockbench.checks.internal.ordering;

import org.jspecify.annotations.Nullable;

/** One value that a word has held. */
final class Store {
  final int value;

  /** Zero for the value that the word had when the backends started. */
  final int step;

  /** What a backend learns by acquiring this store. */
  final View carried;

  final @Nullable Store previous;

  /** For each place of a view, the step at which it first wrote or read this store, or zero. */
  private final int[] firstSeen = new int[View.WIDTH];

  Store(int value, int step, View carried, @Nullable Store previous) {
    this.value = value;
    this.step = step;
    this.carried = carried;
    this.previous = previous;
  }

  void seenBy(int place, int atStep) {
    if (firstSeen[place] == 0) {
      firstSeen[place] = atStep;
    }
  }

  /** If so, whoever has this view can no longer read an older store. */
  boolean isKnownTo(View view) {
    for (int place = 0; place < View.WIDTH; place++) {
      if (firstSeen[place] != 0 && view.knows(place, firstSeen[place])) {
        return true;
      }
    }
    return false;
  }
}
