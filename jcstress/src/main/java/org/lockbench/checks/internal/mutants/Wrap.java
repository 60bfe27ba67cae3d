package org.lockbench.checks.internal.mutants;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;

/** Text to put around a part of a source file. Nothing is deleted, so wraps never conflict. */
record Wrap(int start, int end, String before, String after) {
  private static final Comparator<Wrap> OUTERMOST_FIRST =
      Comparator.comparingInt(Wrap::start)
          .thenComparingInt(wrap -> wrap.start == wrap.end ? Integer.MIN_VALUE : -wrap.end);

  /** A new statement. */
  static Wrap insert(int position, String text) {
    return new Wrap(position, position, text, "");
  }

  static String apply(String source, List<Wrap> wraps) {
    StringBuilder text = new StringBuilder();
    Deque<Wrap> open = new ArrayDeque<>();
    Deque<Wrap> waiting = new ArrayDeque<>(wraps.stream().sorted(OUTERMOST_FIRST).toList());
    int copied = 0;
    while (!open.isEmpty() || !waiting.isEmpty()) {
      if (!open.isEmpty() && (waiting.isEmpty() || open.element().end <= waiting.element().start)) {
        Wrap wrap = open.pop();
        text.append(source, copied, wrap.end).append(wrap.after);
        copied = wrap.end;
      } else {
        Wrap wrap = waiting.pop();
        text.append(source, copied, wrap.start).append(wrap.before);
        copied = wrap.start;
        open.push(wrap);
      }
    }
    return text.append(source, copied, source.length()).toString();
  }
}
