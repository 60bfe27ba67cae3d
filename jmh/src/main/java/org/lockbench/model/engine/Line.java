package org.lockbench.model.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;

/** A cache line that has been written. */
final class Line {
  // Rows of the holders.
  static final int WHOLE = 0;

  /** The cores whose last transfer is counted as false sharing, so far. */
  static final int SUSPECTS = 1;

  /** Then one for each word, as if each were a line of its own. */
  static final int FIRST_WORD = 2;

  final int number;
  final int firstWord;
  final Holders holders;
  final Queue<Task> requests = new ArrayDeque<>();
  final List<Task> spinners = new ArrayList<>();

  /** Whether one core has the only valid copy, so that readers must wait for it. */
  boolean modified;

  long writes;

  /** When the next request can be served. */
  long freeAt;

  /** When the last transfer ends. */
  long arrivesAt = Long.MIN_VALUE / 2;

  /** Until then, a holder that goes on writing keeps the line from those who want it. */
  long keptUntil;

  /** The same, for a holder that does nothing but one atomic after another. */
  long runsUntil;

  // Counts for the measured window.
  long transfers;
  long falseTransfers;
  final int[] transfersByWord;

  /** A bit for each word that was written or transferred. */
  int wordsInvolved;

  Line(int number, int words, Holders holders) {
    this.number = number;
    firstWord = number * words;
    this.holders = holders;
    transfersByWord = new int[words];
  }

  /** Before this time, no request can take the line from its holders. */
  long safeUntil() {
    Task next = requests.peek();
    return Math.max(Math.max(freeAt, keptUntil), next == null ? 0 : next.clock);
  }

  void written(long doneAt) {
    modified = true;
    writes++;
    freeAt = Math.max(freeAt, doneAt);
  }

  void resetCounts() {
    transfers = 0;
    falseTransfers = 0;
    wordsInvolved = 0;
    Arrays.fill(transfersByWord, 0);
  }
}
