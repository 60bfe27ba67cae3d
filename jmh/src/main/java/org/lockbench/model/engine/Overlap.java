package org.lockbench.model.engine;

/**
 * The misses that a core need not sit through: those of plain stores, which wait in its store
 * buffer, and those of a scan, which it requests several at a time.
 */
final class Overlap {
  /** A scan may skip a line, as over records that are padded to 128 bytes. */
  private static final int LONGEST_STRIDE = 2;

  private static final int STEPS_OF_A_SCAN = 2;

  /** When the last buffered store has its line. An atomic waits for that. */
  private long storesDoneAt;

  /**
   * A store takes effect only when it gets its line, so its backend is held until then. A real core
   * would have gone on, and so this much of what comes next is done already.
   */
  private long headStart;

  private int lastLineRead;
  private int ascendingSteps;

  void buffered(long heldFor, long doneAt) {
    headStart = heldFor;
    storesDoneAt = Math.max(storesDoneAt, doneAt);
  }

  /** What is left to do of something that takes this long. */
  long remainderOf(long time) {
    long done = Math.min(headStart, time);
    headStart -= done;
    return time - done;
  }

  /** When an atomic that is reached at this time can begin. */
  long drained(long time) {
    headStart = 0;
    return Math.max(time, storesDoneAt);
  }

  /** A backend that waits gains nothing from having come early. */
  void waits() {
    headStart = 0;
  }

  void read(int lineNumber) {
    int stride = lineNumber - lastLineRead;
    if (stride != 0) {
      ascendingSteps = stride > 0 && stride <= LONGEST_STRIDE ? ascendingSteps + 1 : 0;
      lastLineRead = lineNumber;
    }
  }

  boolean scanning() {
    return ascendingSteps >= STEPS_OF_A_SCAN;
  }
}
