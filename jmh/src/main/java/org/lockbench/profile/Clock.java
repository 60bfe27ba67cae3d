package org.lockbench.profile;

import java.util.Locale;

/** What a profile measures. */
public enum Clock {
  /** Every thread, whether it runs or waits. */
  WALL,
  /**
   * Only running threads. Where perf events may not see the kernel, async-profiler's {@code cpu}
   * takes a timer that counts its time, whereas {@code cpu-clock} would leave that time out.
   */
  CPU;

  /** Also the name of async-profiler's event. */
  String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
