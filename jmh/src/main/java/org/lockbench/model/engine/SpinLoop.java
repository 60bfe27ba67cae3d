package org.lockbench.model.engine;

import org.jspecify.annotations.Nullable;

/**
 * Lets a spinner wait for its line to change, and still take every turn of its loop.
 *
 * <p>The turns matter, since PostgreSQL counts them to decide when to sleep. So a backend whose
 * last turn only read one line is suspended with its clock stopped. When it wakes, it replays turns
 * with the values that it read before, until its clock has caught up. That is what it would have
 * seen.
 */
final class SpinLoop {
  private static final int MOST_READS = 4;

  private final int[] words = new int[MOST_READS];
  private final int[] values = new int[MOST_READS];
  private int reads;

  /** Whether this turn began with a pause, and has done nothing but read {@link #line}. */
  private boolean idle;

  private @Nullable Line line;
  private long writesSeen;

  /** The read in progress. */
  private int reading;

  /** While its clock is before this, the backend is replaying. */
  long replayUntil;

  void beginTurn() {
    idle = true;
    reads = 0;
    line = null;
  }

  /** The backend has done something that a replay could not repeat. */
  void leave() {
    idle = false;
  }

  /** Call when a real access takes effect. */
  void note(@Nullable Line accessed, int word, Access access) {
    if (!idle) {
      return;
    }
    if (reads == 0 && accessed != null) {
      line = accessed;
      writesSeen = accessed.writes;
    }
    idle = access == Access.READ && accessed != null && accessed.equals(line) && reads < MOST_READS;
    if (idle) {
      reading = reads++;
      words[reading] = word;
    }
  }

  /** Whether this read is one of the turn's, and so can be replayed. */
  boolean replays(int word) {
    for (int read = 0; idle && read < reads; read++) {
      if (words[read] == word) {
        reading = read;
        return true;
      }
    }
    return false;
  }

  /** Remembers what a real read found. */
  void found(int value) {
    if (idle) {
      values[reading] = value;
    }
  }

  int remembered() {
    return values[reading];
  }

  /** The line to wait for, if another turn could only repeat this one. */
  @Nullable Line unchangedLine() {
    return idle && line != null && line.writes == writesSeen ? line : null;
  }
}
