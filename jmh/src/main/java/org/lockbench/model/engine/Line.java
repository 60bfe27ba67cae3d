package org.lockbench.model.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A cache line that has been written. */
final class Line {
  // Rows of the holders.
  static final int WHOLE = 0;

  /** The cores whose last transfer is counted as false sharing, so far. */
  static final int SUSPECTS = 1;

  /** Then one for each word, as if each were a line of its own. */
  static final int FIRST_WORD = 2;

  final int firstWord;
  final Holders holders;
  final List<Task> spinners = new ArrayList<>();

  /** Whether one core has the only valid copy, so that readers must wait for it. */
  boolean modified;

  long writes;

  /** When the last writer's value can be had. */
  long readyAt;

  /** When the next transfer can start. */
  long freeAt;

  /** When the last transfer ends. */
  long movedAt = Long.MIN_VALUE / 2;

  // Counts for the measured window.
  long transfers;
  long falseTransfers;
  final int[] transfersByWord;

  /** A bit for each word that was written or transferred. */
  int wordsInvolved;

  Line(int firstWord, int words, Holders holders) {
    this.firstWord = firstWord;
    this.holders = holders;
    transfersByWord = new int[words];
  }

  void resetCounts() {
    transfers = 0;
    falseTransfers = 0;
    wordsInvolved = 0;
    Arrays.fill(transfersByWord, 0);
  }
}
