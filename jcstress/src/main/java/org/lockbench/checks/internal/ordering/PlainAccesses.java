package org.lockbench.checks.internal.ordering;

/** The latest plain accesses to one place, which are all that a data race needs. */
final class PlainAccesses {
  static final int NO_RACE = 0;

  private final int[] readAt = new int[View.MAX_BACKENDS];
  private int writer;
  private int writtenAt;

  /** The step of a plain store that could still land after this backend's next access. */
  int unseenStore(int backend, View view) {
    return writer != backend && !view.knows(writer, writtenAt) ? writtenAt : NO_RACE;
  }

  /** Returns the step of an access that races with this one, or {@link #NO_RACE}. */
  int add(boolean write, int backend, int step, View view) {
    if (unseenStore(backend, view) != NO_RACE) {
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
