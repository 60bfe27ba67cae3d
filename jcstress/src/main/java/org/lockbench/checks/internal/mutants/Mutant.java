package org.lockbench.checks.internal.mutants;

import java.util.List;

/**
 * One small fault.
 *
 * @param number its switch
 * @param name the file, the method and the change. It has no line number, so that it outlives edits
 *     elsewhere in the file.
 * @param file the path below {@code org/lockbench}
 */
record Mutant(int number, String name, Kind kind, String file, long line, List<Wrap> wraps) {
  enum Kind {
    BARRIER,
    /** On a Java field, where the ordering checker cannot look. */
    FIELD_BARRIER,
    ATOMIC,
    LOCK,
    UNLOCK,
    RECHECK,
    WAKEUP,
    RETRY
  }

  String folder() {
    return Source.folderOf(file);
  }
}
