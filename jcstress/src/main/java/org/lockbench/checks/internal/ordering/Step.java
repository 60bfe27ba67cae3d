package org.lockbench.checks.internal.ordering;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lockbench.backend.Backend;
import org.lockbench.shmem.SharedRecord;

/**
 * A line of a trace.
 *
 * @param callers source lines, the innermost first
 */
record Step(int number, int backend, String what, @Nullable Touch touch, List<String> callers) {
  /**
   * An access to a word.
   *
   * @param missed the newest store, if the read was stale
   */
  record Touch(
      Access access,
      Word word,
      @Nullable Store read,
      @Nullable Store written,
      @Nullable Store missed) {}

  private static final int CALLERS = 4;
  private static final List<String> PLUMBING =
      List.of(
          Step.class.getPackageName(),
          SharedRecord.class.getName(),
          Backend.class.getName(),
          "org.lockbench.checks.SharedInt",
          "org.lockbench.checks.OrderingChecker",
          "java.");

  static List<String> callersNow() {
    return StackWalker.getInstance().walk(Step::sourceLines);
  }

  private static List<String> sourceLines(Stream<StackWalker.StackFrame> frames) {
    return frames
        .filter(frame -> PLUMBING.stream().noneMatch(frame.getClassName()::startsWith))
        .limit(CALLERS)
        .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
        .toList();
  }

  /** Such as {@code setPlain at Proc.java:41}. */
  String place() {
    return callers.isEmpty() ? what : what + " at " + callers.get(0);
  }
}
