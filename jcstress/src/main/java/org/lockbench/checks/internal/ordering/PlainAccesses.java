package org.lockbench.checks.internal.ordering;

/** The latest plain accesses to one place, which are all that a data race needs. */
final class PlainAccesses {
  static final int NO_RACE = 0;

  private final int[] readAt = new int[View.MAX_BACKENDS];
  private int writer;
  private int writtenAt;

  /** Returns the step of an access that races with this one, or {@link #NO_RACE}. */
  int add(boolean write, int backend, int step, View view) {
    if (writer != backend && !view.knows(writer, writtenAt)) {
      return writtenAt;
    }
    if (!write) {
      readAt[backend] = step;
      return NO_RACE;
    }
    for (int reader = 0; reader < readAt.length; reader++) {
      if (reader != backend && !view.knows(reader, readAt[reader])) {
        return readAt[reader];
      }
    }
    writer = backend;
    writtenAt = step;
    return NO_RACE;
  }
}
